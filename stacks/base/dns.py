"""Settings and checks for DNS."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator

from constructs_lib.bad_value import BadValueError
from constructs_lib.dns import full_name
from stacks.config.fields import OneOrMany, Section, Text, setting
from stacks.config.problems import Problem, error, quoted, warning


def _dns_name(text: str) -> str:
    try:
        name = full_name(text, None) or "@"
    except UnicodeError:
        name = ""
    if len(name) > 253 or not re.fullmatch(r"@|\*|(\*\.)?[a-z0-9_]([-a-z0-9_.]*[a-z0-9])?", name):
        raise BadValueError(f"{quoted(text)} is not a DNS name", "write one like api.example.com or *.apps")
    return name


DnsName = Annotated[str, AfterValidator(_dns_name)]
RecordName = Annotated[str, AfterValidator(lambda text: _dns_name(text) + "." * text.endswith("."))]
"""A final dot says that the name is complete."""


class ZoneSettings(Section):
    zone: DnsName | None = setting("The Cloudflare zone. Names may then be relative to it.")
    zone_id: Text | None = setting("Its id, which saves the look-up. Without `zone`, write names in full.")
    ttl: int = setting("In seconds.", 300, ge=30, le=86400)


class DnsSettings(ZoneSettings):
    api: RecordName | None = setting("A name for the Kubernetes API. It joins the API's certificate.")
    ingress: OneOrMany[RecordName] = setting("Names, wildcards too, for the ingress balancer or workers.", [])
    proxied: bool = setting("Send the ingress names through Cloudflare's proxy.", False)

    @property
    def api_name(self) -> str | None:
        return self.api and full_name(self.api, self.zone)

    @property
    def ingress_names(self) -> list[str]:
        return sorted({full_name(name, self.zone) for name in self.ingress})


def check_dns(
    dns: DnsSettings | None, *, has_public_api: bool, has_public_ingress: bool
) -> Iterator[Problem]:
    if not dns:
        return
    if not (dns.zone or dns.zone_id):
        yield error("missing-key", ("dns", "zone"), "no zone is given", "add `zone` or `zone_id`")
        return
    if not (dns.api or dns.ingress):
        yield warning("no-effect", ("dns",), "no record is named", "add `api` or `ingress`")
    for key, names in (("api", [dns.api] if dns.api else []), ("ingress", dns.ingress)):
        for name in names:
            if not dns.zone and name.removeprefix("*.").count(".") == 0:
                yield error(
                    "bad-name",
                    ("dns", key),
                    f"{quoted(name)} is not a full name",
                    "complete it, or add `zone`",
                )
            elif name.endswith(".") and full_name(name, dns.zone) != name[:-1]:
                yield error(
                    "bad-name",
                    ("dns", key),
                    f"{quoted(name)} is not in {dns.zone}",
                    "correct it, or the zone",
                )
        if names and not (has_public_api if key == "api" else has_public_ingress):
            yield error(
                "no-public-address",
                ("dns", key),
                "there is no public address to point at",
                "add a floating IP",
            )
    if dns.api_name in dns.ingress_names or "*" in (dns.api or ""):
        yield error("conflict", ("dns", "api"), "the API needs a plain name of its own", "choose another")
    if (
        dns.proxied
        and dns.zone
        and any(name.count(".") > dns.zone.count(".") + 1 for name in dns.ingress_names)
    ):
        cause = "Cloudflare's free certificate covers one level below the zone, so TLS would fail"
        yield warning("proxied-depth", ("dns", "proxied"), cause, "turn this off, or order a certificate")
