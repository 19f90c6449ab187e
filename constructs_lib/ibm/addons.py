"""A cluster's add-ons."""

from collections.abc import Mapping, Sequence

from cdktf import ITerraformDependable
from constructs import Construct

from constructs_lib.ibm.worker_pool import PoolOwner
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks
from constructs_lib.terraform.escaping import literal_map
from constructs_lib.terraform.logical_ids import addressed
from imports.ibm.container_addons import ContainerAddons, ContainerAddonsTimeouts
from imports.ibm.data_ibm_container_addons import DataIbmContainerAddons

_CSI_DRIVER = "vpc-block-csi-driver"
_PREINSTALLED = (_CSI_DRIVER, "ibm-storage-operator")


def add_addons(
    scope: Construct,
    cluster: PoolOwner,
    versions: Mapping[str, str],
    *,
    manage_all: bool,
    after: Sequence[ITerraformDependable],
) -> None:
    """An empty version means the installed one, or else IBM's default."""
    key = address(cluster.name)
    if not versions:
        # Destroying the resource would uninstall all that it listed, the CSI driver included.
        forget = {"from": f"{ContainerAddons.TF_RESOURCE_TYPE}.{key}", "lifecycle": {"destroy": False}}
        Blocks(scope, "addons", {"removed": [forget]})
        return
    addressed(scope, cluster.name, DataIbmContainerAddons(scope, "installed", cluster=cluster.cluster_id))
    kept = dict.fromkeys(_PREINSTALLED if manage_all else (_CSI_DRIVER,), "")
    Blocks(
        scope,
        "wanted",
        {
            "locals": {
                f"addons_{key}": literal_map(versions),
                f"kept_{key}": literal_map(kept | dict(versions)),
            }
        },
    )
    installed = f"data.{DataIbmContainerAddons.TF_RESOURCE_TYPE}.{key}.addons"
    layers = (
        f"{{for name in keys(local.addons_{key}) : name => null}}",
        f"{{for addon in {installed} : addon.name => addon.version if can(local.kept_{key}[addon.name])}}",
        f'{{for name, version in local.addons_{key} : name => version if version != ""}}',
    )
    addons = ContainerAddons(
        scope,
        "addons",
        cluster=cluster.cluster_id,
        resource_group_id=cluster.resource_group_id,
        addons=[],
        manage_all_addons=manage_all,
        timeouts=ContainerAddonsTimeouts(create="1h", update="1h"),
        depends_on=list(after),
    )
    # What is installed is known only once the cluster exists, so Terraform has to make these blocks.
    content = {"name": "${addons.key}", "version": "${addons.value}"}
    addons.add_override("addons", None)
    addons.add_override(
        "dynamic.addons", {"for_each": f"${{merge({', '.join(layers)})}}", "content": content}
    )
    addressed(scope, cluster.name, addons)
