"""One server, with its ports, floating IP and data volumes."""

from collections.abc import Sequence

from cdktf import TerraformResourceLifecycle
from cdktf_cdktf_provider_openstack.blockstorage_volume_v3 import BlockstorageVolumeV3
from cdktf_cdktf_provider_openstack.compute_instance_v2 import (
    ComputeInstanceV2,
    ComputeInstanceV2BlockDevice,
    ComputeInstanceV2SchedulerHints,
)
from cdktf_cdktf_provider_openstack.compute_volume_attach_v2 import ComputeVolumeAttachV2
from constructs import Construct

from constructs_lib.cloud_init import names_its_host, user_data, user_data_with_keys
from constructs_lib.machine import Host, Machine, Role, Volume, is_uuid
from constructs_lib.openstack.dual_stack import slaac_address
from constructs_lib.openstack.firewall import SecurityGroup
from constructs_lib.openstack.floating_ip import FloatingIp
from constructs_lib.openstack.further_port import FurtherPort
from constructs_lib.openstack.server_port import AdoptedPort, OwnPort
from constructs_lib.openstack.site import Site
from constructs_lib.roles import is_protected
from constructs_lib.server_marks import CREATED, KEY, SETUP, setup_digests
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.escaping import literal, literal_map, literals
from constructs_lib.terraform.guard_names import Suffix
from constructs_lib.terraform.logical_ids import addressed

# Changing any of these would replace a running server or wipe its disk, so they reach new servers only.
FIXED_AT_BIRTH = (
    "availability_zone",
    "block_device",
    "config_drive",
    "image_id",
    "key_pair",
    "scheduler_hints",
    "user_data",
)
_MARKS = [f'metadata["{mark}"]' for mark in (CREATED, KEY, SETUP)]
_UNPLUGGED = (
    "{server} has lost its port, which was deleted outside Terraform. To rebuild it, raise its `generation`."
)
# Cinder lists these among an attached volume's metadata.
_CINDERS_OWN = ['metadata["attached_mode"]', 'metadata["readonly"]']


class Server:
    """Not a construct: at thousands of servers, each object that crosses into Node costs time."""

    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        site: Site,
        roles: frozenset[Role],
        machine: Machine,
        security_groups: Sequence[SecurityGroup],
        server_group_id: str | None,
    ) -> None:
        self._scope, self._name, self._site, self._machine = scope, name, site, machine
        self._security_groups = list(security_groups)

        self.port = (
            AdoptedPort(scope, name, site, machine)
            if machine.keeps_novas_port
            else OwnPort(scope, name, site, machine, security_groups)
        )
        self.volumes = {volume.name_on(name): self._volume(volume) for volume in machine.volumes}
        self._sizing = site.catalogue.sizing(name, machine.flavor, server_id=self.port.server_id)
        self.instance = self._instance(server_group_id)
        if machine.keeps_novas_port:
            self.port.set_groups(self.instance, security_groups)
        volume_ids = {volume.name: self._attach(volume.name_on(name)) for volume in machine.volumes}
        self.further_ports = [FurtherPort(scope, name, site, machine, each) for each in machine.networks]
        for port in self.further_ports:
            port.set_groups(security_groups)
            port.plug_into(self.instance)
        if is_protected(roles):
            self._protect(roles)
        self.floating_ip = (
            FloatingIp(
                scope,
                name,
                network=site.network,
                wanted=machine.floating_ip,
                port_id=self.port.port_id(self.instance),
                tags=machine.tags,
            )
            if machine.floating_ip
            else None
        )
        ipv6_cidr = None if machine.network else site.network.ipv6_cidr
        self.host = Host(
            name=name,
            roles=roles,
            machine=machine,
            private_ip=self.port.private_ip(self.instance),
            public_ip=self.floating_ip.address if self.floating_ip else None,
            ipv6=ipv6_cidr and slaac_address(scope, site, name, ipv6_cidr, self.port.mac),
            interfaces=[port.interface for port in self.further_ports],
            volume_ids=volume_ids,
        )
        if names_its_host(machine):
            self.instance.user_data = literal(user_data(self.host))

    def join(self, group: SecurityGroup) -> None:
        if group not in self._security_groups:
            self._security_groups.append(group)
            self.port.set_groups(self.instance, self._security_groups)
            for port in self.further_ports:
                port.set_groups(self._security_groups)

    def _protect(self, roles: frozenset[Role]) -> None:
        site, machine = self._site, self._machine
        network, safeguards = site.network, site.safeguards
        # Its peers know it by its address, so a move to another subnet is as bad as a rebuild.
        subnet = (
            network.created_cidr if network.subnet else network.subnet_id if network.has_chosen_subnet else ""
        )
        pinned = {
            "generation": machine.generation,
            "network": network.id_for(machine) if machine.network or network.existing else "",
            "subnet": "" if machine.network else subnet,
        }
        safeguards.protection.protect(self._name, self.instance, pinned=pinned)
        if Role.ETCD in roles:
            safeguards.protection.protect_etcd_membership(self._name)
        own_port = self.port.resource if isinstance(self.port, OwnPort) else None
        safeguards.count_in_quorum(self._name, roles, self._sizing.is_resized, own_port)
        safeguards.claim(self._name, self.instance, own_port)

    def _instance(self, server_group_id: str | None) -> ComputeInstanceV2:
        site, machine = self._site, self._machine
        if not (image := machine.image or site.image):
            raise ValueError(f'server "{self._name}" has no image; give one to its machine or to the site')
        image_id = site.catalogue.image_id(self._name, image)
        self._mark_and_check()
        triggers = site.safeguards.rebuild_trigger(self._name, machine.generation) or []
        instance = ComputeInstanceV2(
            self._scope,
            f"{address(self._name)}.server",
            name=literal(self._name),
            flavor_id=self._sizing.arguments["flavor_id"],
            flavor_name=self._sizing.arguments["flavor_name"],
            # With a boot volume Nova reports no image, and the provider would rebuild at every deploy.
            image_id=None if machine.root_volume_gb else image_id,
            block_device=[self._boot_volume(image_id)] if machine.root_volume_gb else None,
            availability_zone=self._zone(),
            key_pair=site.key_pair.name if site.key_pair else None,
            network=[self.port.network_block],
            scheduler_hints=[ComputeInstanceV2SchedulerHints(group=server_group_id)]
            if server_group_id
            else None,
            user_data=literal(user_data_with_keys(machine)),
            config_drive=machine.config_drive or None,
            metadata=literal_map(machine.metadata) or None,
            tags=literals(machine.tags) or None,
            # The router carries the metadata service, and so the SSH key.
            depends_on=site.network.way_out or None,
            lifecycle=TerraformResourceLifecycle(
                ignore_changes=[*FIXED_AT_BIRTH, "network", self._sizing.at_birth, *_MARKS],
                replace_triggered_by=[*triggers, *self.port.replaces_server] or None,
            ),
        )
        return addressed(self._scope, self._name, instance)

    def _mark_and_check(self) -> None:
        site, name = self._site, self._name
        site.additions.mark(name, CREATED, "${plantimestamp()}")
        if setup := setup_digests(self._machine):
            site.additions.mark(name, SETUP, setup)
        if self._machine.zone:
            site.catalogue.require_zone(name, self._machine.zone)
        if site.key_pair and site.key_pair.digest:
            site.additions.mark(name, KEY, site.key_pair.digest)
        elif site.key_pair and not site.key_pair.resource:
            site.catalogue.require_key_pair(name, site.key_pair.name)
        if isinstance(self.port, OwnPort):
            site.additions.require_to_keep(name, f"!({self.port.is_new})", _UNPLUGGED.format(server=name))

    def _zone(self) -> str | None:
        """A rebuilt server goes where its data is, even if the list of zones has changed since."""
        machine = self._machine
        beside = [volume for volume in machine.volumes if volume.follows_server and not volume.zone]
        if machine.generation > 1 and machine.zone and beside:
            return self.volumes[beside[0].name_on(self._name)].availability_zone
        return literal(machine.zone)

    def _boot_volume(self, image_id: str) -> ComputeInstanceV2BlockDevice:
        return ComputeInstanceV2BlockDevice(
            uuid=image_id,
            source_type="image",
            destination_type="volume",
            volume_size=self._machine.root_volume_gb,
            volume_type=literal(self._machine.root_volume_type),
            boot_index=0,
            delete_on_termination=True,
        )

    def _volume(self, volume: Volume) -> BlockstorageVolumeV3:
        name = volume.name_on(self._name)
        # Cinder reports a type by its name, and refuses to retype a volume to the one that it has.
        ignored = ["availability_zone", *(["volume_type"] if is_uuid(volume.type or "") else [])]
        ignored += _CINDERS_OWN if volume.metadata else []
        resource = BlockstorageVolumeV3(
            self._scope,
            f"{address(name)}.volume",
            name=literal(name),
            size=volume.size_gb,
            volume_type=literal(volume.type),
            availability_zone=literal(volume.zone or (self._machine.zone if volume.follows_server else None)),
            enable_online_resize=True,
            metadata=literal_map(volume.metadata) or None,
            lifecycle=TerraformResourceLifecycle(ignore_changes=ignored),
        )
        self._site.safeguards.protection.protect(
            name, addressed(self._scope, name, resource), suffix=Suffix.VOLUME
        )
        return resource

    def _attach(self, name: str) -> str:
        id, volume_id = f"{address(name)}.attachment", self.volumes[name].id
        addressed(
            self._scope,
            name,
            ComputeVolumeAttachV2(self._scope, id, instance_id=self.instance.id, volume_id=volume_id),
        )
        return volume_id
