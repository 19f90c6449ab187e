"""The network, subnet and router."""

from stacks.config.fields import (
    IpText,
    OneOrMany,
    Section,
    SubnetText,
    Text,
    setting,
)


class NetworkSettings(Section):
    cidr: SubnetText | None = setting(
        "The subnet to create. Default: 10.0.0.0/24, or none on an existing network."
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
