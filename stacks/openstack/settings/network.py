"""The network, subnet and router."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from constructs_lib.bad_value import BadValueError
from constructs_lib.machine import FurtherNetwork, Id, Ref, is_uuid
from stacks.config.fields import (
    CidrText,
    IpText,
    Ipv6SubnetText,
    OneOrMany,
    Section,
    SubnetText,
    Text,
    setting,
)


def _no_ipv6(value: Any) -> Any:
    if ":" in str(value):
        raise BadValueError("this is for one IPv4 range", "write the IPv6 one under `ipv6_cidr`")
    return value


def _for_slaac(text: str) -> str:
    if not text.endswith("/64"):
        raise BadValueError(f"SLAAC needs a /64, and {text} is none", "write one like fd00:10::/64")
    return text


def _by_name_or_id(text: str) -> Ref:
    return Id(text) if is_uuid(text) else text


class RouteSettings(Section):
    indivisible = True

    to: CidrText = Field(description="An IPv4 range.")
    via: IpText = Field(description="The next hop, on the subnet.")


class FurtherNetworkSettings(Section):
    indivisible = True

    name: Text = Field(
        description="An existing network's name or id. By itself, it can stand for this section."
    )
    subnet: Text | None = setting("The subnet's name or id, where the network has several for IPv4.")
    port_security: bool = setting("False where the network has it off, so that no group is sent.", True)

    def shortened(self, written: dict[str, Any]) -> Any:
        return written if len(written) > 1 else self.name

    @property
    def value(self) -> FurtherNetwork:
        subnet = self.subnet and _by_name_or_id(self.subnet)
        return FurtherNetwork(_by_name_or_id(self.name), subnet=subnet, port_security=self.port_security)


def _name_alone(data: Any) -> Any:
    return {"name": data} if isinstance(data, str | int) else data


NamedNetwork = Annotated[
    FurtherNetworkSettings, BeforeValidator(_name_alone, json_schema_input_type=FurtherNetworkSettings | str)
]


class NetworkSettings(Section):
    cidr: Annotated[SubnetText, BeforeValidator(_no_ipv6)] | None = setting(
        "The subnet to create. Default: 10.0.0.0/24, or none on an existing network."
    )
    ipv6_cidr: Annotated[Ipv6SubnetText, AfterValidator(_for_slaac)] | None = setting(
        "A /64 beside it, for dual stack on a new network."
    )
    name: Text | None = setting("Name of the network to create. Default: `<name>-network`.")
    existing: Text | None = setting("Use this network and create none.")
    existing_id: Text | None = setting("The same, by id.")
    subnet: Text | None = setting("Use this subnet of the existing network. Default: Neutron picks.")
    subnet_id: Text | None = setting("The same, by id.")
    router: Text | None = setting("Join the new subnet to this router and create none.")
    router_id: Text | None = setting("The same, by id.")
    external: Text | None = setting(
        "The external network: the router's gateway, and the source of floating IPs."
    )
    external_id: Text | None = setting("The same, by id.")
    floating_ip_pool: Text | None = setting("Take floating IPs from this network. Default: the external one.")
    dns_servers: OneOrMany[IpText] = setting("Resolvers of the new subnet.", [])
    dns_domain: Text | None = setting("Neutron's DNS domain for the new network.")
    mtu: int | None = setting("Of the new network. Default: the cloud's.", ge=576, le=9216)
    routes: OneOrMany[RouteSettings] = setting("Static routes that the new subnet hands out.", [])
    port_security: bool | None = setting(
        "False turns security groups off. Default: nothing is sent to the cloud."
    )
    port_security_on_ports: bool = setting("False sends `port_security` for the network alone.", True)

    @property
    def is_existing(self) -> bool:
        return bool(self.existing or self.existing_id)

    @property
    def created_cidr(self) -> str | None:
        return self.cidr or (None if self.is_existing else "10.0.0.0/24")
