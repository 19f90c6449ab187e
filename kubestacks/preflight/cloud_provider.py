"""Whether the cloud has what the cloud controller and the CSI driver will ask of it."""

from kubestacks.openstack.cloud import PROVIDERS, VOLUME_TYPES, VOLUME_ZONES, ZONES
from kubestacks.preflight.finder import Finder
from kubestacks.preflight.pending_deploy import PendingDeploy
from stacks.config.problems import error, listed, quoted, warning
from stacks.openstack.cloud_provider import PlannedCloudProvider
from stacks.openstack.topology import Topology

_KEY = "cloud_provider"


def check_cloud_provider(topology: Topology, deploy: PendingDeploy, finder: Finder) -> None:
    if not (planned := topology.cloud_provider):
        return
    cloud = finder.cloud
    if deploy.new("openstack_identity_application_credential_v3") and cloud.is_restricted:
        cause = "your login is an application credential that may not make another"
        finder.note(error("restricted-login", (_KEY, "credential"), cause, "write `credential: environment`"))
    if planned.provider and cloud.offers("load-balancer"):
        finder.find(PROVIDERS, planned.provider, (_KEY, "load_balancers", "provider"))
    elif planned.provider:
        cause = "the cloud has no Octavia, so Services get no balancer"
        finder.note(warning("no-octavia", (_KEY, "load_balancers"), cause, "write `load_balancers: false`"))
    if (volumes := planned.settings.volumes) and cloud.offers("block-storage"):
        finder.find(VOLUME_TYPES, volumes.type, (_KEY, "volumes", "type"))
        _check_zone(planned, topology, finder)
    elif volumes:
        finder.note(
            error("no-cinder", (_KEY, "volumes"), "the cloud has no volume service", "write `volumes: false`")
        )


def _check_zone(planned: PlannedCloudProvider, topology: Topology, finder: Finder) -> None:
    path = (_KEY, "volumes", "zone")
    if planned.volume_zone:
        finder.find(VOLUME_ZONES, planned.volume_zone, path)
        return
    cinders, novas = finder.zones(VOLUME_ZONES), finder.zones(ZONES)
    used = {zone for node in topology.nodes for zone in ([node.machine.zone] if node.machine.zone else novas)}
    if cinders and (lacking := sorted((used & novas) - cinders)):
        cause = f"a claim's volume is made in its node's zone, and Cinder has no {quoted(lacking[0])}"
        finder.note(
            error("unknown-volume-zone", path, cause, f"set this to one of {listed(sorted(cinders))}")
        )
