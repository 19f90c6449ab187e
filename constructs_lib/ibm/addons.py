"""A cluster's add-ons."""

import json
from collections.abc import Mapping, Sequence

from cdktf import ITerraformDependable, TerraformResource
from constructs import Construct

from constructs_lib.ibm.create_only import replace_with
from constructs_lib.ibm.worker_pool import PoolOwner
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, address_of, expression, forgotten
from constructs_lib.terraform.escaping import literal, literal_map
from constructs_lib.terraform.guard_names import OPTIONS_PREFIX
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.container_addons import ContainerAddons, ContainerAddonsAddons, ContainerAddonsTimeouts
from imports.ibm.data_ibm_container_addons import DataIbmContainerAddons

_PREINSTALLED = ("vpc-block-csi-driver", "ibm-storage-operator")


class Addons(Construct):
    """An empty version means the installed one, or else IBM's default."""

    def __init__(
        self,
        scope: Construct,
        id: str,
        *,
        cluster: PoolOwner,
        owner: TerraformResource,
        versions: Mapping[str, str],
        options: Mapping[str, Mapping[str, str]],
        manage_all: bool,
        after: Sequence[ITerraformDependable],
    ) -> None:
        super().__init__(scope, id)
        self._cluster, self._owner, self._after = cluster, owner, list(after)
        self._key = address(cluster.name)
        self._installed = f"data.{DataIbmContainerAddons.TF_RESOURCE_TYPE}.{self._key}.addons"
        if versions:
            # By way of a local, or any edit of the cluster would hide its add-ons from the plan.
            cluster_id = expression(self, f"id_of_{self._key}", f"{address_of(owner)}.id")
            addressed(self, cluster.name, DataIbmContainerAddons(self, "installed", cluster=cluster_id))
        if plain := {name: version for name, version in versions.items() if name not in options}:
            self._add_together(plain, [name for name in _PREINSTALLED if name not in options], manage_all)
        else:
            # Destroying the resource would uninstall all that it listed, the CSI driver included.
            gone = f"{ContainerAddons.TF_RESOURCE_TYPE}.{self._key}"
            Blocks(self, "forgotten", forgotten(gone))
        for name, values in sorted(options.items()):
            self._add_alone(name, versions[name], values)

    def _add_together(self, versions: Mapping[str, str], kept: Sequence[str], manage_all: bool) -> None:
        wanted, staying = f"addons_{self._key}", f"kept_{self._key}"
        values = {
            wanted: literal_map(versions),
            staying: literal_map(dict.fromkeys(kept, "") | dict(versions)),
        }
        Blocks(self, "wanted", {"locals": values})
        is_kept = f"can(local.{staying}[addon.name])"
        layers = (
            f"{{for name in keys(local.{wanted}) : name => null}}",
            f"{{for addon in {self._installed} : addon.name => addon.version if {is_kept}}}",
            f'{{for name, version in local.{wanted} : name => version if version != ""}}',
        )
        addons = self._resource(self._cluster.name, [], manage_all)
        # What is installed is known only once the cluster exists, so Terraform has to make these blocks.
        content = {"name": "${addons.key}", "version": "${addons.value}"}
        addons.add_override("addons", None)
        addons.add_override(
            "dynamic.addons", {"for_each": f"${{merge({', '.join(layers)})}}", "content": content}
        )

    def _add_alone(self, name: str, version: str, options: Mapping[str, str]) -> None:
        """The provider sends options only as it creates the resource, and never reads them back."""
        key = f"{self._cluster.name}_{name}"
        record = f"{OPTIONS_PREFIX}{address(key)}"
        wanted = {"name": literal(name), "options": literal(json.dumps(options, sort_keys=True))}
        Blocks(
            self,
            record,
            {"locals": {record: wanted}, "resource": {"terraform_data": {record: {"input": wanted}}}},
        )
        is_installed = f"contains({self._installed}[*].name, local.{record}.name)"
        parameters = f"${{{is_installed} ? null : local.{record}.options}}"
        addon = ContainerAddonsAddons(
            name=literal(name), version=literal(version), parameters_json=parameters
        )
        self._resource(key, [addon], manage_all=False)

    def _resource(self, key: str, addons: list[ContainerAddonsAddons], manage_all: bool) -> ContainerAddons:
        resource = ContainerAddons(
            self,
            f"addons.{address(key)}",
            cluster=self._cluster.cluster_id,
            resource_group_id=self._cluster.resource_group_id,
            addons=addons,
            manage_all_addons=manage_all,
            timeouts=ContainerAddonsTimeouts(create="1h", update="1h"),
            depends_on=self._after,
        )
        replace_with(addressed(self, key, resource), self._owner)
        self._after = [resource]
        return resource
