"""What all machines of a cluster share."""

from collections.abc import Mapping, Sequence

from cdktf import TerraformStack
from cdktf_cdktf_provider_openstack.compute_servergroup_v2 import ComputeServergroupV2
from cdktf_cdktf_provider_openstack.data_openstack_compute_flavor_v2 import DataOpenstackComputeFlavorV2
from cdktf_cdktf_provider_openstack.data_openstack_images_image_v2 import DataOpenstackImagesImageV2
from cdktf_cdktf_provider_openstack.data_openstack_networking_secgroup_v2 import (
    DataOpenstackNetworkingSecgroupV2,
)
from constructs import Construct

from constructs_lib.arguments import as_list
from constructs_lib.machine import Id, Ref, id_of, name_of
from constructs_lib.openstack.catalogue import Catalogue
from constructs_lib.openstack.firewall import Firewall
from constructs_lib.openstack.key_pair import KeyPair
from constructs_lib.openstack.network import Network
from constructs_lib.openstack.safeguards import Safeguards
from constructs_lib.openstack.server_additions import ServerAdditions
from constructs_lib.server_marks import FIRST_KEY_PREFIX
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import first_value
from constructs_lib.terraform.logical_ids import addressed


class Site(Construct):
    """Holds the network, firewall and defaults, and looks each name up once, and only if it is used."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        cluster: str,
        network: Network,
        key_pair: KeyPair | None = None,
        firewall: Firewall | None = None,
        image: Ref | None = None,
        zones: Sequence[str] = (),
        port_security_on_ports: bool = True,
        server_group_names: Mapping[str, str] | None = None,
        tags: Sequence[str] = (),
    ) -> None:
        super().__init__(scope, id)
        self.stack = TerraformStack.of(self)
        self.cluster = cluster
        self.network = network
        self.key_pair = key_pair
        self.firewall = firewall or Firewall(self, "firewall", cluster=cluster)
        self.safeguards = Safeguards(self, "safeguards", cluster=cluster)
        self.additions = ServerAdditions(self, "additions")
        self.catalogue = Catalogue(self, "catalogue", cluster=cluster, additions=self.additions)
        if key_pair and key_pair.digest:
            record = {FIRST_KEY_PREFIX + address(cluster): first_value(key_pair.digest)}
            Blocks(self, "first-key", {"resource": {"terraform_data": record}})
        self.image = image
        self.tags: Sequence[str] = as_list(tags)
        """Of balancers and virtual addresses. A server has its machine's."""
        self.zones: Sequence[str] = as_list(zones)
        self.port_security = network.port_security if port_security_on_ports else None
        self._server_group_names = server_group_names or {}
        self._flavors: dict[Ref, DataOpenstackComputeFlavorV2] = {}
        self._policies: dict[str, str] = {}
        self._ids: dict[tuple[str, str], str] = {}

    def flavor(self, flavor: Ref) -> DataOpenstackComputeFlavorV2:
        if flavor not in self._flavors:
            key = f"{self.cluster}_id_{flavor}" if isinstance(flavor, Id) else f"{self.cluster}-{flavor}"
            lookup = DataOpenstackComputeFlavorV2(
                self,
                f"flavor.{address(key)}",
                name=literal(name_of(flavor)),
                flavor_id=literal(id_of(flavor)),
            )
            self._flavors[flavor] = addressed(self, key, lookup)
        return self._flavors[flavor]

    def flavor_id(self, flavor: Ref) -> str:
        """For resources of your own: unlike the catalogue's, these look-ups are made in every plan."""
        if isinstance(flavor, Id):
            return literal(flavor.value)
        if ("flavor", flavor) not in self._ids:
            self._ids["flavor", flavor] = self.flavor(flavor).id
        return self._ids["flavor", flavor]

    def image_id(self, image: Ref) -> str:
        if isinstance(image, Id):
            return literal(image.value)
        if ("image", image) not in self._ids:
            lookup = DataOpenstackImagesImageV2(
                self, f"image.{address(image)}", name=literal(image), most_recent=True
            )
            self._ids["image", image] = addressed(self, f"{self.cluster}-{image}", lookup).id
        return self._ids["image", image]

    def security_group_id(self, group: Ref) -> str:
        if isinstance(group, Id):
            return literal(group.value)
        if ("security", group) not in self._ids:
            lookup = DataOpenstackNetworkingSecgroupV2(
                self, f"security.{address(group)}", name=literal(group)
            )
            self._ids["security", group] = addressed(self, f"{self.cluster}-{group}", lookup).id
        return self._ids["security", group]

    def server_group_id(self, name: str, policy: str) -> str:
        if self._policies.setdefault(name, policy) != policy:
            raise ValueError(
                f'server group "{name}" is both {self._policies[name]} and {policy}; name one apart'
            )
        if ("servers", name) not in self._ids:
            key = f"{self.cluster}-{name}"
            group = ComputeServergroupV2(
                self,
                f"servers.{address(name)}",
                name=literal(self._server_group_names.get(name, f"{key}-srvgrp")),
                policies=[literal(policy)],
            )
            self._ids["servers", name] = addressed(self, key, group).id
        return self._ids["servers", name]
