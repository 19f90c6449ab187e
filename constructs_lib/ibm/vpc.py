"""A VPC with its subnets, ACLs, gateways and security groups, each created or existing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from constructs import Construct

from constructs_lib.ibm.account import Account
from constructs_lib.ibm.create_only import warn_of_leftovers
from constructs_lib.ibm.rules import AclRule, GroupRule, in_full
from constructs_lib.machine import Id, Ref, id_of, name_of
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.data_ibm_is_security_group import DataIbmIsSecurityGroup
from imports.ibm.data_ibm_is_subnet import DataIbmIsSubnet
from imports.ibm.data_ibm_is_vpc import DataIbmIsVpc
from imports.ibm.is_network_acl import IsNetworkAcl
from imports.ibm.is_public_gateway import IsPublicGateway
from imports.ibm.is_security_group import IsSecurityGroup
from imports.ibm.is_security_group_rule import IsSecurityGroupRule
from imports.ibm.is_subnet import IsSubnet
from imports.ibm.is_subnet_public_gateway_attachment import IsSubnetPublicGatewayAttachment
from imports.ibm.is_vpc import IsVpc
from imports.ibm.is_vpc_address_prefix import IsVpcAddressPrefix


@dataclass(frozen=True)
class Subnet:
    id: str
    zone: str


class Vpc(Construct):
    """It is named `<name>-vpc`, and each thing in it `<name>-<thing>`. Zones are numbers."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        account: Account,
        name: str,
        existing: Ref | None = None,
        resource_group_id: str | None = None,
        access_tags: Sequence[str] = (),
        address_prefixes: Mapping[int, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(scope, id)
        self.name, self.existing = name, existing
        self._account, self._group, self._access_tags = account, resource_group_id, literals(access_tags)
        if isinstance(existing, Id):
            self.vpc_id = literal(existing.value)
        elif existing:
            self.vpc_id = self._found.id
        else:
            self.resource = IsVpc(
                self,
                "vpc",
                name=literal(f"{name}-vpc"),
                address_prefix_management="manual",
                resource_group=self._group,
                tags=account.tags,
                access_tags=self._access_tags,
            )
            self.vpc_id = addressed(self, name, self.resource).id
        # Named by their range, so that none depends on its place in a list.
        self._prefixes = {
            zone: [self._prefix(f"zone-{zone}-{_dashed(cidr)}", zone, cidr) for cidr in cidrs]
            for zone, cidrs in (address_prefixes or {}).items()
        }

    def add_gateway(self, zone: int) -> str:
        name = f"public-gateway-zone-{zone}"
        gateway = IsPublicGateway(
            self,
            name,
            name=self._named(name),
            vpc=self.vpc_id,
            zone=self._zone(zone),
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
        )
        return addressed(self, f"{self.name}_zone-{zone}", gateway).id

    def add_acl(self, name: str, rules: Sequence[AclRule]) -> str:
        acl = IsNetworkAcl(
            self,
            f"acl.{address(name)}",
            name=self._named(name),
            vpc=self.vpc_id,
            rules=[in_full(rule) for rule in rules],
            # Otherwise each edit deletes every rule first.
            incremental_rule_update=True,
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
        )
        addressed(self, f"{self.name}_{name}", acl)
        warn_of_leftovers(acl, "rules", rules, f"ACL {name} keeps its rules: list at least one instead.")
        return acl.id

    def add_security_group(self, name: str, rules: Sequence[GroupRule]) -> str:
        key = f"{self.name}_{name}"
        group = IsSecurityGroup(
            self,
            f"group.{address(name)}",
            name=self._named(name),
            vpc=self.vpc_id,
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
        )
        addressed(self, key, group)
        # Named by its content, so that an edit makes a new rule and nothing of the old one stays.
        by_key = {
            "_".join(
                [
                    key,
                    rule.direction,
                    rule.protocol,
                    *(str(port) for port in rule.ports if port),
                    _dashed(rule.remote),
                ]
            ): rule
            for rule in rules
        }
        for rule_key, rule in by_key.items():
            made = IsSecurityGroupRule(
                self,
                f"rule.{address(rule_key)}",
                group=group.id,
                direction=rule.direction,
                remote=rule.remote,
                protocol=literal(rule.protocol),
                port_min=rule.ports[0],
                port_max=rule.ports[1],
            )
            addressed(self, rule_key, made)
        return group.id

    def find_security_group(self, group: Ref) -> str:
        if isinstance(group, Id):
            return literal(group.value)
        found = DataIbmIsSecurityGroup(self, f"group.{address(group)}", name=literal(group), vpc=self.vpc_id)
        return addressed(self, f"{self.name}_{group}", found).id

    def add_subnet(
        self,
        name: str,
        *,
        zone: int,
        cidr: str,
        acl_id: str | None = None,
        gateway_id: str | None = None,
        address_prefix: bool = True,
    ) -> Subnet:
        own_prefix = [self._prefix(name, zone, cidr)] if address_prefix and not self._prefixes else None
        subnet = IsSubnet(
            self,
            f"subnet.{address(name)}",
            name=self._named(name),
            vpc=self.vpc_id,
            zone=self._zone(zone),
            ipv4_cidr_block=cidr,
            network_acl=literal(acl_id)
            or (self._found if self.existing else self.resource).default_network_acl,
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
            depends_on=own_prefix or self._prefixes.get(zone),
        )
        addressed(self, f"{self.name}_{name}", subnet)
        if not gateway_id:
            return Subnet(subnet.id, self._zone(zone))
        # The subnet's own argument could attach a gateway, but never detach it.
        attachment = IsSubnetPublicGatewayAttachment(
            self, f"attachment.{address(name)}", subnet=subnet.id, public_gateway=literal(gateway_id)
        )
        # By way of it, whatever uses the subnet waits for its way out.
        return Subnet(addressed(self, f"{self.name}_{name}", attachment).subnet, self._zone(zone))

    def find_subnet(self, subnet: Ref) -> Subnet:
        found = DataIbmIsSubnet(
            self,
            f"found.{address(str(subnet))}",
            identifier=literal(id_of(subnet)),
            name=literal(name_of(subnet)),
            vpc=None if isinstance(subnet, Id) else self.vpc_id,
        )
        return Subnet(addressed(self, f"{self.name}_{subnet}", found).id, found.zone)

    @cached_property
    def _found(self) -> DataIbmIsVpc:
        found = DataIbmIsVpc(
            self, "vpc", identifier=literal(id_of(self.existing)), name=literal(name_of(self.existing))
        )
        return addressed(self, self.name, found)

    def _prefix(self, name: str, zone: int, cidr: str) -> IsVpcAddressPrefix:
        prefix = IsVpcAddressPrefix(
            self,
            f"prefix.{address(name)}",
            name=self._named(name),
            vpc=self.vpc_id,
            zone=self._zone(zone),
            cidr=cidr,
        )
        return addressed(self, f"{self.name}_{name}", prefix)

    def _named(self, name: str) -> str:
        return literal(f"{self.name}-{name}")

    def _zone(self, zone: int) -> str:
        return literal(f"{self._account.region}-{zone}")


def _dashed(cidr: str) -> str:
    return cidr.replace(".", "-").replace("/", "-")
