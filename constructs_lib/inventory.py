"""The Terraform output from which `kubestacks inventory` prints hosts, whatever the state backend."""

from collections.abc import Collection, Mapping, Sequence

from cdktf import TerraformOutput, TerraformResource, TerraformStack
from constructs import Construct

from constructs_lib.kubespray import inventory_groups
from constructs_lib.machine import Host
from constructs_lib.reference import value_in
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal, literal_map, literals
from constructs_lib.terraform.logical_ids import addressed


class Inventory(TerraformOutput):
    """Lists the hosts in the order given: Kubespray treats the first master and etcd member specially.

    `direct` names the hosts that SSH reaches as they are. All others go through `jump_host`, if any.
    The output first appears once all of `depends_on` has been built.
    `variables` are Ansible's, for every node.
    """

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        hosts: Sequence[Host],
        jump_host: Host | None = None,
        direct: Collection[str] = (),
        api_addresses: Sequence[str] = (),
        use_access_ip: bool = False,
        depends_on: Sequence[TerraformResource] = (),
        variables: Mapping[str, object] | None = None,
    ) -> None:
        stack = TerraformStack.of(scope)
        value = {
            "hosts": [_record(stack, host, None if host.name in direct else jump_host) for host in hosts],
            "api_addresses": literals(api_addresses),
            "use_access_ip": use_access_ip,
            **({"variables": dict(variables)} if variables else {}),
        }
        # Nothing here is secret; the mark keeps hundreds of lines out of every plan and deploy.
        super().__init__(
            scope,
            id,
            value=value,
            sensitive=True,
            description="For `kubestacks inventory`",
        )
        addressed(scope, id, self)
        if depends_on:  # The argument of this name gives a form that Terraform refuses.
            self.add_override("depends_on", [address_of(resource) for resource in depends_on])


def _record(stack: TerraformStack, host: Host, jump_host: Host | None) -> dict[str, object]:
    machine = host.machine
    record = {
        "name": literal(host.name),
        "user": literal(machine.ssh_user),
        "private_ip": value_in(stack, host, "private_ip"),
        "public_ip": host.public_ip,
        "ipv6": value_in(stack, host, "ipv6"),
        "networks": literal_map({nic.network: nic.ip for nic in host.interfaces}),
        "volume_ids": literal_map(host.volume_ids),
        "via": literal(jump_host.name) if jump_host and jump_host.name != host.name else None,
        "groups": literals(inventory_groups(host.roles, machine)),
        "labels": literal_map(machine.labels),
        "taints": literals(machine.taints),
    }
    return {key: value for key, value in record.items() if value}
