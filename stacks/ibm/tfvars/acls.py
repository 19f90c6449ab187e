"""A landing zone's network ACLs, with the rules that its switches stand for written out."""

from stacks.config.tfvars_dialect import FromVariable
from stacks.ibm.settings import SERVICE_RANGES
from stacks.ibm.tfvars.blocks import present
from stacks.ibm.tfvars.variables import Acl, AclRule, Traffic, Vpc


def acl_keys(vpc: Vpc) -> dict[str, str]:
    """Our names hold the VPC's and the original's don't, so `edge-acl` in VPC `edge` becomes `acl`."""
    names = [acl.name for acl in present(vpc.network_acls)]
    short = {name: name.removeprefix(f"{vpc.name}-") for name in names}
    return {name: key if key and key not in names else name for name, key in short.items()}


def acl_rules(acl: Acl, network: FromVariable, prefixes: list[FromVariable]) -> FromVariable:
    """In the original's order. `network` is the whole landing zone's range, and `prefixes` are the VPC's."""

    def allow(name: str, direction: str, peer: FromVariable | str) -> dict[str, FromVariable | str]:
        source, destination = (peer, network) if direction == "inbound" else (network, peer)
        return {"name": name, "direction": direction, "source": source, "destination": destination}

    added = []
    if acl.add_ibm_cloud_internal_rules:
        added += [
            allow(f"ibmflow-{service}-{direction}-0", direction, cidr)
            for direction in ("outbound", "inbound")
            for service, cidr in SERVICE_RANGES.items()
        ]
    if acl.add_vpc_connectivity_rules:
        added += [
            allow(f"ibmflow-allow-vpc-connectivity-{direction}-{number}", direction, prefix)
            for direction in ("inbound", "outbound")
            for number, prefix in enumerate(prefixes)
        ]
    own = [_rule(rule) for rule in present(acl.rules)]
    last = [
        {"name": f"ibmflow-deny-all-{direction}", "action": "deny", "direction": direction}
        for direction in ("inbound", "outbound")
    ]
    return acl.gives([*added, *own, *last] if acl.prepend_ibm_rules else [*own, *added, *last])


def _rule(rule: AclRule) -> FromVariable:
    protocol, traffic = next(iter(rule.protocol_blocks.items()), (rule.protocol.lower(), rule))
    # An empty address or action must be refused: left out, it would allow everything.
    stated = ("name", "action", "direction", "source", "destination")
    return rule.gives(
        {
            **{key: rule.gives(getattr(rule, key), key) for key in stated},
            "protocol": rule.gives(None if protocol in ("", "all") else protocol, "protocol"),
            **{key: traffic.take(key) for key in Traffic.model_fields},
        }
    )
