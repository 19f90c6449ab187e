"""Kubespray's eleven kinds of server as machine groups, under the same names."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from stacks.config.tfvars_dialect import FromVariable
from stacks.kubespray.tfvars.partitions import cloud_config
from stacks.kubespray.tfvars.variables import Entry, KubesprayVariables, NodeEntry

_Group = dict[str, Any]

# The count's suffix, the name's suffix, whether they run etcd, and whether they have a floating IP.
_MASTER_KINDS = (
    ("", "", True, True),
    ("_no_etcd", "-ne", False, True),
    ("_no_floating_ip", "-nf", True, False),
    ("_no_floating_ip_no_etcd", "-ne-nf", False, False),
)
_FLAVORS = {"master": "flavor_k8s_master", "node": "flavor_k8s_node", "gfs": "flavor_gfs_node"}
_RESERVED = {"master": "k8s_master_fips", "node": "k8s_node_fips", "bastion": "bastion_fips"}
_UNSET = {"floating_ip": False, "root_volume_gb": 0}


class Machines:
    def __init__(self, variables: KubesprayVariables) -> None:
        self._v = variables
        self._server_groups: dict[str, FromVariable] = {}
        self._on_cluster_zones = False
        self.allocates = False
        """Whether any floating IP is new rather than reserved."""

    def settings(self) -> dict[str, Any]:
        v = self._v
        bastion = self._counted("bastion", "number_of_bastions", reserved=iter(v.take_each("bastion_fips")))
        gfs = self._counted("gfs", "number_of_gfs_nodes_no_floating_ip", prefix="gfs-node-nf")
        if gfs:
            user = None if v.ssh_user_gfs == v.ssh_user else v.take("ssh_user_gfs")
            gfs.value |= {"volume_gb": v.take("gfs_volume_size_in_gb"), "ssh_user": user}
        groups = {
            "bastion": bastion or FromVariable(None, "number_of_bastions"),
            "etcd": self._counted("etcd", "number_of_etcd"),
            "masters": FromVariable(list(self._masters()), "number_of_k8s_masters"),
            "pools": {name: pool for name, pool in self._pools() if pool},
            "gfs": gfs,
        }
        zones = FromVariable(v.az_list if self._on_cluster_zones else None, "az_list")
        # The module gives Gluster's volumes no zone.
        volume_zone = "any" if gfs else None
        return {"zones": zones, "volume_zone": volume_zone, "server_groups": self._server_groups, **groups}

    def _masters(self) -> Iterator[FromVariable]:
        v = self._v
        by_default = not v.number_of_etcd
        if v.k8s_masters and not v.counts("k8s_masters"):
            with_etcd = sorted(name for name, entry in v.k8s_masters.items() if entry.etcd)
            etcd = with_etcd if 0 < len(with_etcd) < len(v.k8s_masters) else bool(with_etcd)
            group = self._mapped("master", "k8s_masters", v.k8s_masters)
            yield FromVariable(
                {**group, "prefix": "k8s", "etcd": None if etcd is by_default else etcd}, "k8s_masters"
            )
        # Kubespray hands both kinds the same addresses. Here the second goes on where the first stopped.
        shared = iter(v.take_each("k8s_master_fips"))
        for count, suffix, has_etcd, floating in _MASTER_KINDS:
            own = v.take_each("k8s_master_no_etcd_fips") if not has_etcd else []
            reserved = (iter(own) if own else shared) if floating else None
            if masters := self._counted(
                "master", f"number_of_k8s_masters{count}", prefix=f"k8s-master{suffix}", reserved=reserved
            ):
                masters.value["etcd"] = None if has_etcd == by_default else has_etcd
                yield masters

    def _pools(self) -> Iterator[tuple[str, FromVariable | None]]:
        v = self._v
        if v.k8s_nodes and not v.counts("k8s_nodes"):
            yield "k8s-node", FromVariable(self._mapped("node", "k8s_nodes", v.k8s_nodes), "k8s_nodes")
            return
        yield (
            "k8s-node",
            self._counted("node", "number_of_k8s_nodes", reserved=iter(v.take_each("k8s_node_fips"))),
        )
        yield "k8s-node-nf", self._counted("node", "number_of_k8s_nodes_no_floating_ip")

    def _counted(
        self,
        role: str,
        variable: str,
        *,
        prefix: str | None = None,
        reserved: Iterator[FromVariable] | None = None,
    ) -> FromVariable | None:
        """`reserved` is None for a kind without floating IPs."""
        v = self._v
        if not (count := getattr(v, variable)):
            return None
        own_zones = role == "node" and v.az_list_node != v.az_list
        self._on_cluster_zones |= not own_zones
        addresses = list(zip(range(1, count + 1), reserved or (), strict=False))
        allocates = reserved is not None and len(addresses) < count
        self.allocates |= allocates
        group = {
            "count": FromVariable(None if count == 1 else count, variable),
            "prefix": prefix,
            "flavor": FromVariable(None, _FLAVORS.get(role, f"flavor_{role}")),
            "flavor_id": v.take(_FLAVORS.get(role, f"flavor_{role}")),
            "zones": v.take("az_list_node") if own_zones else None,
            "floating_ip": FromVariable(allocates or None, _RESERVED.get(role, variable)),
            "overrides": {str(number): {"floating_ip": address} for number, address in addresses},
            "server_group": self._role_server_group(role),
            **self._image(role),
            **self._root_volume(role),
            "groups": self._groups(role),
        }
        if count == 1 and addresses:
            group |= group.pop("overrides")["1"]
        return FromVariable(group, variable)

    def _mapped(self, role: str, variable: str, entries: Mapping[str, Entry]) -> _Group:
        names = sorted(entries)  # As in Kubespray's state, which decides the first master.
        nodes = {name: self._entry(role, entries[name], (variable, name)) for name in names}
        shared = _hoisted(list(nodes.values()))
        zone = shared.pop("zone", None)
        self._on_cluster_zones |= not zone and any(not entry.az for entry in entries.values())
        return {
            "members": [FromVariable(name, variable, name) for name in names],
            **({} if "image_id" in shared else self._image(role)),
            **shared,
            "zones": zone and FromVariable([zone.value], *zone.origin),
            "overrides": {name: own for name, own in nodes.items() if own},
        }

    def _entry(self, role: str, entry: Entry, origin: tuple[str, str]) -> dict[str, FromVariable]:
        self.allocates |= entry.floating_ip and not entry.reserved_floating_ip
        settings = {
            "flavor_id": FromVariable(entry.flavor or None, *origin, "flavor"),
            "zone": FromVariable(entry.az or None, *origin, "az"),
            "floating_ip": FromVariable(
                entry.floating_ip and (entry.reserved_floating_ip or True), *origin, "reserved_floating_ip"
            ),
            "image_id": FromVariable(entry.image_id or None, *origin, "image_id"),
            "network_id": FromVariable(entry.network_id or None, *origin, "network_id"),
            **self._root_volume(role, entry, origin),
            "groups": self._groups(role),
        }
        if isinstance(entry, NodeEntry):
            groups = [*(settings["groups"].value or ()), *_split(entry.extra_groups)]
            settings["groups"] = FromVariable(groups or None, *origin, "extra_groups")
            settings["cloud_init"] = FromVariable(cloud_config(entry.cloudinit), *origin, "cloudinit")
        own_group = isinstance(entry, NodeEntry) and self._extra_server_group(entry.server_group)
        settings["server_group"] = own_group or self._role_server_group(role)
        return {key: item for key, item in settings.items() if item.value not in (None, _UNSET.get(key))}

    def _image(self, role: str) -> _Group:
        """A role's own image beats the cluster's, by name or by id."""
        v, stem = self._v, {"master": "image_master", "etcd": "image_master", "gfs": "image_gfs"}.get(role)
        if stem and (by_id := getattr(v, f"{stem}_uuid")):
            return {} if by_id == v.image_uuid else {"image_id": v.take(f"{stem}_uuid")}
        if stem and getattr(v, stem) and (v.image_uuid or getattr(v, stem) != v.image):
            return {"image": v.take(stem)}
        return {}

    def _root_volume(
        self, role: str, entry: Entry | None = None, origin: tuple[str, ...] = ()
    ) -> dict[str, FromVariable]:
        size = self._v.take(f"{role}_root_volume_size_in_gb")
        type = self._v.take(f"{role}_volume_type") if role in ("master", "node") else FromVariable(None)
        if entry and entry.root_volume_size_in_gb is not None:
            size = FromVariable(entry.root_volume_size_in_gb, *origin, "root_volume_size_in_gb")
        if entry and entry.volume_type is not None:
            type = FromVariable(entry.volume_type or None, *origin, "volume_type")
        return {"root_volume_gb": size, "root_volume_type": type} if size.value else {}

    def _groups(self, role: str) -> FromVariable:
        name = f"supplementary_{role}_groups"
        return FromVariable(_split(getattr(self._v, name, "")) or None, name)

    def _role_server_group(self, role: str) -> FromVariable:
        owner = "node" if role == "gfs" else role
        name = f"{owner}_server_group_policy"
        policy = role != "bastion" and (
            getattr(self._v, name) or (self._v.use_server_groups and "anti-affinity")
        )
        if not policy:
            return FromVariable("none" if role in ("master", "etcd") else None, name)
        self._server_groups[f"k8s-{owner}"] = FromVariable(policy, name)
        return FromVariable(f"k8s-{owner}", name)

    def _extra_server_group(self, key: str) -> FromVariable | None:
        if not (group := self._v.additional_server_groups.get(key)):
            return None
        name = f"k8s-{key}-extra" if key in ("master", "node", "etcd") else f"k8s-{key}"
        self._server_groups[name] = FromVariable(group.policy, "additional_server_groups", key, "policy")
        return FromVariable(name, "additional_server_groups", key)


def _split(groups: str) -> list[str]:
    return [name for group in groups.split(",") if (name := group.strip())]


def _hoisted(nodes: list[dict[str, FromVariable]]) -> dict[str, FromVariable]:
    """For each key that every node has, move its commonest value out of the nodes and return it."""
    shared = {}
    for key in [key for key in nodes[0] if all(key in node for node in nodes)]:
        ((commonest, times),) = Counter(repr(node[key].value) for node in nodes).most_common(1)
        if times > 1 or len(nodes) == 1:
            for node in nodes:
                if repr(node[key].value) == commonest:
                    shared[key] = node.pop(key)
    return shared
