"""The ways in: SSH, the API and ingress."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from constructs_lib.traffic import API_IDLE_SECONDS, Cidr
from stacks.config.fields import (
    CidrText,
    FloatingIp,
    OneOrMany,
    PortNumber,
    Section,
    Text,
    on_or_off,
    setting,
)


class SshSettings(Section):
    user: Text = setting("The image's login.", "ubuntu")
    public_key: str | None = setting("The key itself, or its file, which is read at plan time.", min_length=1)
    key_pair: Text | None = setting("An existing key pair, in place of `public_key`.")
    allow_from: OneOrMany[CidrText] = setting("Who may use SSH on the way in.", [])

    @classmethod
    def names_a_file(cls, key: str, text: str) -> bool:
        return key == "public_key" and not re.match(r"(ssh-|ecdsa-|sk-)\S+ AAAA", text)

    @property
    def public_key_file(self) -> str | None:
        return self.public_key if self.names_a_file("public_key", self.public_key or "") else None


class LoadBalancerSettings(Section):
    port: PortNumber = setting("The port that clients use.", 6443)
    member_port: PortNumber = setting("The port of the API servers.", 6443)
    floating_ip: FloatingIp = setting("True, false or a reserved address.", True)
    allow_from: OneOrMany[CidrText] | None = setting("Who may use the balancer. Default: `api.allow_from`.")
    provider: Text | None = setting("Octavia's provider, such as `ovn`. Default: the cloud's.")
    idle_seconds: int = setting(
        "How long a quiet connection stays open. OVN has no such setting.",
        API_IDLE_SECONDS,
        ge=1,
        le=24 * 86400,
    )

    def shortened(self, written: dict[str, Any]) -> Any:
        return written or True


class ApiSettings(Section):
    allow_from: OneOrMany[CidrText] = setting("Who may reach the Kubernetes API.", [])
    load_balancer: Annotated[
        LoadBalancerSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=LoadBalancerSettings | bool | None),
    ] = setting("True, or the details, for an Octavia balancer in front of every control-plane node.")

    @property
    def balancer_sources(self) -> list[Cidr]:
        own = self.load_balancer.allow_from if self.load_balancer else None
        return [Cidr(text) for text in (self.allow_from if own is None else own)]


class IngressSettings(Section):
    allow_from: OneOrMany[CidrText] = setting("Who may reach ports 80 and 443.", [])
