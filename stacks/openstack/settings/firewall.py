"""Firewall rules."""

import re
from typing import Any, Self

from pydantic import model_validator

from constructs_lib.bad_value import BadValueError
from constructs_lib.traffic import Cidr, Port, Rule
from stacks.config.fields import (
    CidrText,
    OneOrMany,
    Section,
    Text,
    setting,
)
from stacks.config.problems import quoted


class RuleSettings(Section):
    never_blank = ("port",)
    indivisible = True  # Two rules must not blend into a third.

    protocol: Text = setting("`tcp`, `udp`, `icmp`, `any`, or another name or number.", "tcp")
    port: Text | None = setting("A port, or a range like `30000-32767`; for ICMP, `type-code`. Default: all.")
    sources: OneOrMany[CidrText] = setting("Let traffic in from these ranges.", [], alias="from")
    to: OneOrMany[CidrText] = setting("Let traffic out to these ranges.", [])
    reason: str = setting("Becomes the rule's description.", "", max_length=255)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.rules():
            raise BadValueError("the rule names no addresses", "add `from` or `to`")
        return self

    def shortened(self, written: dict[str, Any]) -> Any:
        return written | ({"port": int(self.port)} if self.port and self.port.isdecimal() else {})

    def rules(self) -> list[Rule]:
        if not (numbers := re.fullmatch(r"([0-9]{1,9})(?: *[-:] *([0-9]{1,9}))?", self.port or "0")):
            raise BadValueError(f"{quoted(self.port)} is not a port", "write one like 443 or 30000-32767")
        port = Port(
            self.protocol,
            int(numbers[1]),
            int(numbers[2] or (0 if "icmp" in self.protocol.lower() else numbers[1])),
        )
        if self.port and port.first == port.last == int(numbers[2] or 0) == 0 and "icmp" not in port.protocol:
            raise BadValueError("0 is not a port", "leave `port` out to allow all")
        if port.protocol.startswith("ipv6-") and any(":" not in peer for peer in (*self.sources, *self.to)):
            raise BadValueError(f"{port.protocol} cannot come from or go to an IPv4 range", "use an IPv6 one")
        inward = [Rule("ingress", port, Cidr(peer), self.reason) for peer in self.sources]
        return inward + [Rule("egress", port, Cidr(peer), self.reason) for peer in self.to]


class FirewallSettings(Section):
    never_blank = ("egress_to",)

    egress_to: OneOrMany[CidrText] = setting(
        "Where servers may connect to, besides each other, their balancer, DNS and metadata.",
        ["0.0.0.0/0", "::/0"],
    )
    all: OneOrMany[RuleSettings] = setting("Further rules for every server.", [])
    masters: OneOrMany[RuleSettings] = setting("Further rules for control-plane nodes.", [])
    workers: OneOrMany[RuleSettings] = setting("Further rules for the workers of every pool.", [])
    bastion: OneOrMany[RuleSettings] = setting("Further rules for bastions.", [])
