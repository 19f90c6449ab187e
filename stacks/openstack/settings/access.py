"""The ways in: SSH, the API and ingress."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.traffic import API_IDLE_SECONDS, Cidr
from stacks.config.fields import (
    CidrText,
    FloatingIp,
    OneOrMany,
    PortNumber,
    Section,
    Switchable,
    Text,
    on_or_off,
    setting,
)

_KEY_START = r"(ssh-|ecdsa-|sk-)\S+\s+AAAA"


def _as_nova_reads_it(text: str) -> str:
    """With one space after the type. The rest stays, as any change would replace the key pair."""
    return re.sub(rf"\A\s*{_KEY_START}", lambda start: " ".join(start[0].split()), text)


class SshSettings(Section):
    texts = ("authorized_keys",)

    user: Text = setting("The image's login.", "ubuntu")
    public_key: Annotated[str, Field(min_length=1), AfterValidator(_as_nova_reads_it)] | None = setting(
        "The key itself, or its file, which is read at plan time."
    )
    key_pair: Text | None = setting("An existing key pair, in place of `public_key`.")
    authorized_keys: OneOrMany[Annotated[str, Field(min_length=1)]] = setting(
        "Further public keys for new servers, or files of them.", []
    )
    allow_from: OneOrMany[CidrText] = setting("Who may use SSH on the way in.", [])

    @classmethod
    def names_a_file(cls, key: str, text: str) -> bool:
        if key == "authorized_keys":
            # A pasted private key is no name, so that no message quotes it.
            return not re.search(rf"{_KEY_START}|\n|PRIVATE KEY", text)
        return key == "public_key" and not re.match(_KEY_START, text.lstrip())

    @property
    def public_key_file(self) -> str | None:
        return self.public_key if self.names_a_file("public_key", self.public_key or "") else None


class OctaviaSettings(Switchable):
    provider: Text | None = setting("Octavia's provider, such as `ovn`. Default: the cloud's.")
    flavor: Text | None = setting("Octavia's flavor, such as a redundant one. Default: the cloud's.")
    flavor_id: Text | None = setting("The same, by id.")


class BalancerSettings(OctaviaSettings):
    floating_ip: FloatingIp = setting("True, false or a reserved address.", True)


class LoadBalancerSettings(BalancerSettings):
    port: PortNumber = setting("The port that clients use.", 6443)
    member_port: PortNumber = setting("The port of the API servers.", 6443)
    allow_from: OneOrMany[CidrText] | None = setting("Who may use the balancer. Default: `api.allow_from`.")
    idle_seconds: int = setting(
        "How long a quiet connection stays open. OVN has no such setting.",
        API_IDLE_SECONDS,
        ge=1,
        le=24 * 86400,
    )


class VipSettings(Switchable):
    floating_ip: FloatingIp = setting("True, false or a reserved address.", True)


class ApiSettings(Section):
    allow_from: OneOrMany[CidrText] = setting("Who may reach the Kubernetes API.", [])
    load_balancer: Annotated[
        LoadBalancerSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=LoadBalancerSettings | bool | None),
    ] = setting("True, or the details, for an Octavia balancer in front of every control-plane node.")
    vip: Annotated[
        VipSettings | None, BeforeValidator(on_or_off, json_schema_input_type=VipSettings | bool | None)
    ] = setting(
        "True, or the details, for an address that kube-vip moves between the masters. It needs no Octavia."
    )

    @property
    def balancer_sources(self) -> list[Cidr]:
        own = self.load_balancer.allow_from if self.load_balancer else None
        return [Cidr(text) for text in (self.allow_from if own is None else own)]


class IngressBalancerSettings(BalancerSettings):
    http_member_port: PortNumber = setting("Where the nodes take port 80's traffic, such as a NodePort.", 80)
    https_member_port: PortNumber = setting("The same for port 443.", 443)
    idle_seconds: int | None = setting(
        "How long a quiet connection stays open. Default: Octavia's 50.", ge=1, le=24 * 86400
    )


class IngressSettings(Section):
    allow_from: OneOrMany[CidrText] = setting("Who may reach ports 80 and 443.", [])
    pools: OneOrMany[Text] = setting(
        "The pools that take ingress. Default: all. On RKE: its edges, or with none, all behind a balancer.",
        [],
    )
    load_balancer: Annotated[
        IngressBalancerSettings | None,
        BeforeValidator(on_or_off, json_schema_input_type=IngressBalancerSettings | bool | None),
    ] = setting("True, or the details, for an Octavia balancer that serves ingress alone.")
    proxy_protocol: bool = setting("The balancer passes on each client's address by PROXY protocol.", False)
