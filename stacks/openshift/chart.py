"""The chart of OpenShift on Equinix Metal, where every device is public and nothing filters its traffic."""

from constructs_lib.traffic import Port
from stacks.base.chart import ANYONE, Arrow, Chart, Front
from stacks.openshift.settings import EquinixSettings
from stacks.openshift.topology import OpenShiftTopology
from stacks.openstack.chart import balanced, frames_of


def equinix_chart(topology: OpenShiftTopology, equinix: EquinixSettings) -> Chart:
    frames = frames_of(topology, all_public=True)
    bastion = Front(["bastion (HAProxy)", equinix.bastion_plan, "public IP"])
    public = (listener for listener in topology.listeners if listener.allow_from is not None)
    arrows = [
        *(Arrow(ANYONE, bastion, f"tcp {listener.port}") for listener in public),
        Arrow(ANYONE, bastion, "tcp 22, 8080"),
        *(Arrow(ANYONE, frame, str(Port.ALL)) for frame in frames.values()),
        *balanced(bastion, topology.listeners, frames),
    ]
    return Chart(f"{topology.settings.name} (Equinix Metal, {equinix.metro})", list(frames.values()), arrows)
