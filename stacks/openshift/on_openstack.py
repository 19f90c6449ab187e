"""OpenShift on OpenStack: the role constructs behind an Octavia balancer."""

from dataclasses import replace
from functools import partial

from cdktf import Fn, Token

from constructs_lib.machine import Host, Role
from constructs_lib.openshift.bootstrap import Bootstrap, HostedBootstrapConfig
from constructs_lib.openshift.ignition import Proxy, Source, pointer_config, role_config, standalone_config
from constructs_lib.openstack import MachineGroup
from constructs_lib.secret import Secret
from constructs_lib.terraform.escaping import literal
from stacks.config.secret_fields import FromEnvironment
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
            hosted = HostedBootstrapConfig(
                self,
                "bootstrap-config",
                site=self.site,
                file=str(folder / "bootstrap.ign"),
                url=wanted.url,
                ca_file=wanted.ca_file and self.cluster.path_to(wanted.ca_file),
                read_by=groups[topology.bootstrap[0]],
            )
            # The others ask the cluster itself for their configs, and find the proxy in those.
            sources[Role.BOOTSTRAP] = replace(
                hosted.source, proxy=self._proxy(), certificates=settings.certificates
            )
            if address := groups[topology.bootstrap[0]].hosts[0].public_ip:
                self.output("bootstrap_ip", address, "For `openshift-install gather bootstrap`")
        names = {node.name: topology.host_name(node) for node in topology.nodes}

        def pointer(source: Source, host: Host) -> str:
            return pointer_config(source, host_name=names[host.name], host=host)

        for group, machines in groups.items():
            if group.role is not Role.BASTION:
                machines.boot_with(partial(pointer, sources[group.role]))
        self._boot_bastions(topology)
        self._output_bastions()
        self.balancer = balancer = self._balancer(topology.balancer_id, topology.balancer, topology.listeners)

        hosts = self.hosts
        return PlatformResources(
            hosts=hosts,
            addresses={host.name: host.private_ip for host in hosts},
            machines=[instance for machines in groups.values() for instance in machines.instances],
            masters=groups[topology.masters].instances,
            public_ip=balancer.public_ip or balancer.private_ip,
            private_ip=balancer.private_ip,
            ingress_ip=self._build_ingress_balancer(),
            ways_in=[host for group in topology.ways_in for host in groups[group].hosts],
        )

    def _proxy(self) -> Proxy | None:
        if not (proxy := self.settings.install.proxy):
            return None
        url = proxy.url
        if isinstance(url, FromEnvironment):
            url = self._secrets.reveal(Secret(url.env, is_word=True))
        return Proxy(url, self.settings.no_proxy)

    def _boot_bastions(self, topology: OpenShiftTopology) -> None:
        if not topology.bastion:
            return
        machines = self._built[topology.bastion]
        # CoreOS may not ask the cloud for the key pair.
        pair = self.site.key_pair.resource if self.site.key_pair else None
        for node, server in zip(topology.bastion.nodes, machines.servers, strict=True):
            if topology.boots_with_ignition(node):
                key = pair and Fn.regex("^[^ ]+ [^ ]+", pair.get_string_attribute("public_key"))
                config = standalone_config(server.host, [Token.as_string(key)] if key else [])
                server.instance.user_data = literal(config)
