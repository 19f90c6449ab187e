"""What OpenShift needs around its machines on any platform: records, the inventory and outputs."""

from constructs_lib.dns import Record
from constructs_lib.inventory import Inventory
from constructs_lib.terraform.escaping import literal
from stacks.base.stack import ClusterStack
from stacks.openshift.platform_resources import PlatformResources
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology


class OpenShiftStack(ClusterStack[OpenShiftSettings]):
    def build(self) -> None:
        settings, topology = self.settings, OpenShiftTopology(self.settings)
        built = self._build_platform(topology)
        records = [
            *topology.records(
                built.addresses,
                public_ip=built.public_ip,
                private_ip=built.private_ip,
                ingress_ip=built.ingress_ip or built.public_ip,
            ),
            *built.own_records,
        ]
        if settings.dns.provider == "cloudflare":
            zone = settings.dns.model_copy(update={"zone": settings.dns.zone or settings.base_domain})
            created = dict(
                zip((record.name for record in records), self._publish(zone, records), strict=True)
            )
            # A machine that asks too early has the miss cached.
            built.wait_for(created[f"api-int.{settings.domain}"])

        Inventory(
            self,
            "inventory",
            hosts=built.hosts,
            jump_host=next(iter(built.ways_in), None),
            direct={host.name for host in built.ways_in},
            depends_on=built.masters,
        )
        self.output(
            "dns_records", [_listed(record) for record in records], "The records that the cluster needs"
        )
        self.output("api_url", f"https://api.{settings.domain}:6443", "The Kubernetes API")
        self.output(
            "console_url", f"https://console-openshift-console.apps.{settings.domain}", "The web console"
        )
        self.output("balancer_ip", built.public_ip, "The address of the API's balancer")

    def _build_platform(self, topology: OpenShiftTopology) -> PlatformResources:
        raise NotImplementedError


def _listed(record: Record) -> dict[str, str]:
    value = f"0 10 {record.port} {record.content}" if record.type == "SRV" else record.content
    return {"name": literal(record.name), "type": record.type, "value": literal(value)}
