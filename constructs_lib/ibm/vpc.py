"""A VPC with its subnets, ACLs and gateways, each created or existing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from constructs import Construct

from constructs_lib.ibm.account import Account
from constructs_lib.machine import Id, Ref, id_of, name_of
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal, literals
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.data_ibm_is_subnet import DataIbmIsSubnet
from imports.ibm.data_ibm_is_vpc import DataIbmIsVpc
from imports.ibm.is_network_acl import IsNetworkAcl
from imports.ibm.is_network_acl import IsNetworkAclRules as AclRule
from imports.ibm.is_public_gateway import IsPublicGateway
from imports.ibm.is_subnet import IsSubnet
from imports.ibm.is_vpc import IsVpc
from imports.ibm.is_vpc_address_prefix import IsVpcAddressPrefix

__all__ = ["AclRule", "Subnet", "Vpc"]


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
        self._account, self._group, self._access_tags = (
            account,
            resource_group_id,
            literals(access_tags) or None,
        )
        if isinstance(existing, Id):
            self.vpc_id = literal(existing.value)
        elif existing:
            self.vpc_id = addressed(self, name, DataIbmIsVpc(self, "vpc", name=literal(existing))).id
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
            zone: [
                self._prefix(f"zone-{zone}-{cidr.replace('.', '-').replace('/', '-')}", zone, cidr)
                for cidr in cidrs
            ]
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
            rules=list(rules),
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
        )
        return addressed(self, f"{self.name}_{name}", acl).id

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
            network_acl=literal(acl_id),
            public_gateway=literal(gateway_id),
            resource_group=self._group,
            tags=self._account.tags,
            access_tags=self._access_tags,
            depends_on=own_prefix or self._prefixes.get(zone),
        )
        return Subnet(addressed(self, f"{self.name}_{name}", subnet).id, self._zone(zone))

    def find_subnet(self, subnet: Ref) -> Subnet:
        found = DataIbmIsSubnet(
            self,
            f"found.{address(str(subnet))}",
            identifier=literal(id_of(subnet)),
            name=literal(name_of(subnet)),
            vpc=None if isinstance(subnet, Id) else self.vpc_id,
        )
        return Subnet(addressed(self, f"{self.name}_{subnet}", found).id, found.zone)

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
