"""What a platform hands back once it has built the machines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cdktf import TerraformResource

from constructs_lib.dns import Record
from constructs_lib.machine import Host
from constructs_lib.terraform.blocks import address_of


@dataclass(frozen=True, kw_only=True)
class PlatformResources:
    hosts: Sequence[Host]
    addresses: Mapping[str, str]
    """By node name, for its record."""
    machines: Sequence[TerraformResource]
    masters: Sequence[TerraformResource]
    public_ip: str
    private_ip: str
    ingress_ip: str | None = None
    """Where ingress has a balancer of its own."""
    ways_in: Sequence[Host] = ()
    """SSH reaches these as they are, and all others through the first."""
    own_records: Sequence[Record] = ()

    def wait_for(self, resource: TerraformResource) -> None:
        for machine in self.machines:
            machine.add_override("depends_on", [address_of(resource)])
