"""OpenShift on Equinix Metal: a bastion that balances, and devices that boot from it."""

from constructs_lib.dns import Record
from constructs_lib.equinix.bastion import Frontend, bastion_user_data
from constructs_lib.equinix.metal import MetalProject
from constructs_lib.machine import Host, Role
from constructs_lib.roles import is_protected
from stacks.openshift.platform_resources import PlatformResources
from stacks.openshift.stack import OpenShiftStack
from stacks.openshift.topology import OpenShiftTopology
from stacks.openstack.planned import nodes_of

_BOOT_SCRIPTS = {Role.BOOTSTRAP: "bootstrap", Role.MASTER: "master", Role.NODE: "worker"}


class OnEquinix(OpenShiftStack):
    hosts: list[Host]

    def _build_platform(self, topology: OpenShiftTopology) -> PlatformResources:
        wanted = self.settings.equinix
        assert wanted
        name = f"lb-0.{self.settings.domain}"
        project = MetalProject(self, "metal", project_id=wanted.project_id, metro=wanted.metro)
        frontends = [
            Frontend(
                listener.name,
                listener.port,
                [topology.host_name(node) for node in nodes_of(listener.groups)],
                listener.allow_from is None,
            )
            for listener in topology.listeners
        ]
        user_data = bastion_user_data(
            frontends,
            roles=list(_BOOT_SCRIPTS.values()),
            domain=self.settings.domain,
            install_disk=wanted.install_disk,
        )
        bastion = project.add_bastion(
            name, plan=wanted.bastion_plan, system=wanted.bastion_system, user_data=user_data
        )
        devices = {
            node.name: project.add_node(
                topology.host_name(node),
                plan=str(node.machine.flavor),
                boot_from=bastion,
                script=_BOOT_SCRIPTS[node.group.role],
                protected=is_protected(node.roles),
            )
            for node in topology.nodes
        }
        self.hosts = [
            Host(
                name=topology.host_name(node),
                roles=node.roles,
                machine=node.machine,
                private_ip=devices[node.name].access_private_ipv4,
                public_ip=devices[node.name].access_public_ipv4,
            )
            for node in topology.nodes
        ]
        return PlatformResources(
            hosts=self.hosts,
            addresses={name: device.access_public_ipv4 for name, device in devices.items()},
            machines=list(devices.values()),
            masters=[devices[node.name] for node in topology.masters.nodes],
            public_ip=bastion.access_public_ipv4,
            private_ip=bastion.access_private_ipv4,
            own_records=[Record(name=name, owner="node", content=bastion.access_public_ipv4)],
        )
