"""One tfvars file through Kubespray's module and through kubestacks, in the lab."""

import shutil
from pathlib import Path

from scripts import providers
from tests.bench.measure import measure
from tests.support.cloud import Cloud
from tests.support.clusters import PUBLIC_KEY, tfvars
from tests.support.workspace import Workspace

_MODULE_NEEDS = (
    providers.Provider("hashicorp/null", "3.3.0"),
    providers.Provider("hashicorp/cloudinit", "2.4.0"),
    providers.OLD_OPENSTACK,
)


def _side_by_side(checkout, folder, cloud, workers):
    for provider in _MODULE_NEEDS:
        providers.install(provider)
    module = Path(shutil.copytree(checkout / "contrib/terraform/openstack", folder / "module", symlinks=True))
    (folder / "key.pub").write_text(PUBLIC_KEY)
    none = ("etcd", "k8s_masters", "k8s_masters_no_etcd", "k8s_masters_no_floating_ip_no_etcd", "k8s_nodes")
    workspace = Workspace(folder, cloud.environment, "cluster.tfvars")
    workspace.write(
        tfvars(
            {f"number_of_{kind}": 0 for kind in none}
            | {"number_of_k8s_masters_no_floating_ip": 3, "number_of_k8s_nodes_no_floating_ip": workers}
            | {"image": "ubuntu-24.04", "external_net": cloud.external_id, "floatingip_pool": "public"}
            | {
                "public_key_path": str(folder / "key.pub"),
                "group_vars_path": str(folder),
                "subnet_cidr": "10.0.0.0/16",
            }
        )
    )
    measure("terraform", "init", cwd=module)
    return workspace, module


def plans(checkout, folder, nodes):
    with Cloud() as cloud:
        workspace, module = _side_by_side(checkout, folder, cloud, nodes - 4)
        env = workspace.variables()
        # The providers are installed by now, as they are for the module, but the file is a new one.
        measure(
            "kubestacks", "lock", workspace.file, "--var", "number_of_k8s_nodes_no_floating_ip=1", cwd=folder
        )
        ours = measure("kubestacks", "plan", workspace.file, cwd=folder, env=env, status=2)
        return ours, measure("terraform", "plan", f"-var-file={workspace.file}", cwd=module, env=env)


def deploys(checkout, folder, servers):
    with Cloud() as cloud:
        workspace, module = _side_by_side(checkout, folder, cloud, servers - 4)
        measure("kubestacks", "lock", workspace.file, cwd=folder)
        ours = measure("kubestacks", "deploy", workspace.file, "--yes", cwd=folder, env=workspace.variables())
    with Cloud() as cloud:
        options = ("-auto-approve", f"-var-file={workspace.file}")
        theirs = measure("terraform", "apply", *options, cwd=module, env=cloud.environment)
    return ours, theirs
