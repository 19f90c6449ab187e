"""OpenShift on OpenStack: the role constructs behind an Octavia balancer."""

from functools import partial

from constructs_lib.machine import Host, Role
from constructs_lib.openshift.bootstrap import Bootstrap, HostedBootstrapConfig
from constructs_lib.openshift.ignition import Source, pointer_config, role_config
from constructs_lib.openstack import LoadBalancer, MachineGroup
from constructs_lib.traffic import Cidr
from stacks.openshift.platform_resources import PlatformResources
from stacks.openshift.settings import OpenShiftSettings
from stacks.openshift.stack import OpenShiftStack
from stacks.openshift.topology import OpenShiftTopology, install_folder
from stacks.openstack.planned import PlannedGroup
from stacks.openstack.stack import OpenStackStack


class OnOpenStack(OpenShiftStack, OpenStackStack[OpenShiftSettings]):
    def _construct_for(self, group: PlannedGroup) -> type[MachineGroup]:
        return Bootstrap if group.role is Role.BOOTSTRAP else super()._construct_for(group)

    def _build_platform(self, topology: OpenShiftTopology) -> PlatformResources:
        settings, folder = self.settings, install_folder(self.cluster)
        self._build_machines(topology, key_name=f"{settings.name}-keypair")
        groups = self._built

        sources = {
            role: role_config(self, f"{settings.name}_{name}", str(folder / f"{name}.ign"))
            for role, name in ((Role.MASTER, "master"), (Role.NODE, "worker"))
        }
        if wanted := settings.bootstrap:
            sources[Role.BOOTSTRAP] = HostedBootstrapConfig(
                self,
                "bootstrap-config",
                site=self.site,
                file=str(folder / "bootstrap.ign"),
                url=wanted.url,
                ca_file=wanted.ca_file and self.cluster.path_to(wanted.ca_file),
                read_by=groups[topology.bootstrap[0]],
            ).source
        names = {node.name: topology.host_name(node) for node in topology.nodes}

        def pointer(source: Source, host: Host) -> str:
            return pointer_config(source, host_name=names[host.name])

        for group, machines in groups.items():
            machines.boot_with(partial(pointer, sources[group.role]))

        self.balancer = balancer = LoadBalancer(
            self, "openshift", site=self.site, floating_ip=settings.api.floating_ip
        )
        for listener in topology.listeners:
            balancer.forward(
                listener.name,
                port=listener.port,
                to=[groups[group] for group in listener.groups],
                allow_from=map(Cidr, listener.allow_from or ()),
                health_path=listener.health_path,
                idle_seconds=listener.idle_seconds,
                # The cluster calls its own public names.
                allow_own_router=listener.allow_from is not None,
            )

        hosts = self.hosts
        return PlatformResources(
            hosts=hosts,
            addresses={host.name: host.private_ip for host in hosts},
            machines=[instance for machines in groups.values() for instance in machines.instances],
            masters=groups[topology.masters].instances,
            public_ip=balancer.public_ip or balancer.private_ip,
            private_ip=balancer.private_ip,
        )
