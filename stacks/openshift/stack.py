"""OpenShift's machines and records, on the platform that the file chooses."""

from constructs_lib.dns import Record
from constructs_lib.inventory import Inventory
from constructs_lib.terraform.escaping import literal
from stacks.base.dns import publish
from stacks.base.stack import ClusterStack
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.topology import OpenShiftTopology


class OpenShiftStack(ClusterStack[OpenShiftSettings]):
    def build(self) -> None:
        settings, topology = self.settings, OpenShiftTopology(self.settings)
        # Each platform has bindings of its own to load.
        if settings.equinix:
            from stacks.openshift.on_equinix import build_on_equinix

            built = build_on_equinix(self, topology, settings.equinix)
        else:
            from stacks.openshift.on_openstack import build_on_openstack

            built = build_on_openstack(self, topology)

        records = [
            *topology.records(built.addresses, public_ip=built.public_ip, private_ip=built.private_ip),
            *built.own_records,
        ]
        if settings.dns.provider == "cloudflare":
            zone = settings.dns.model_copy(update={"zone": settings.dns.zone or settings.base_domain})
            created = dict(
                zip((record.name for record in records), publish(self, zone, records), strict=True)
            )
            # A machine that asks too early has the miss cached.
            built.wait_for(created[f"api-int.{settings.domain}"])

        Inventory(self, "inventory", hosts=built.hosts, depends_on=built.masters)
        self.output(
            "dns_records", [_listed(record) for record in records], "The records that the cluster needs"
        )
        self.output("api_url", f"https://api.{settings.domain}:6443", "The Kubernetes API")
        self.output(
            "console_url", f"https://console-openshift-console.apps.{settings.domain}", "The web console"
        )
        self.output("balancer_ip", built.public_ip, "The cluster's one public address")


def _listed(record: Record) -> dict[str, str]:
    value = f"0 10 {record.port} {record.content}" if record.type == "SRV" else record.content
    return {"name": literal(record.name), "type": record.type, "value": literal(value)}
