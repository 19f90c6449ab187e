import gc
import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from scripts import providers
from stacks.base.node_process import start_node
from tests import lab
from tests.lab.checkout import TERRAFORM_ENV
from tests.support.corpus import pytest_terminal_summary  # noqa: F401

collect_ignore = ["guests"]  # They run only when asked for by path, as `make test-guests` does.

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# No test may see the credentials, consent or clusters of whoever runs it.
for name in list(os.environ):
    if name.startswith(("OS_", "KUBESTACKS_", "CLOUDFLARE_", "TF_", "PG", "AWS_", "IC_", "KUBECONFIG")):
        del os.environ[name]
os.environ.update(TERRAFORM_ENV, PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
os.environ["GOGC"] = "300"  # Terraform and its providers spend a fifth of their time collecting.

# Before any test imports CDKTF, so that tests get the Node that users get.
start_node()


def pytest_collection_finish():
    gc.freeze()  # The collector need not walk the bindings and the tests again and again.


def cannot_run(reason):
    if os.environ.get("CI"):
        pytest.fail(f"In CI this may not be skipped: {reason}")
    pytest.skip(reason)


def need(*programs):
    for program in programs:
        if not shutil.which(program):
            cannot_run(f"{program} is not installed; run `make test-tools`")


def need_provider(provider=providers.OPENSTACK):
    if not (providers.MIRROR / providers.HOSTS[0] / provider.source / provider.version).exists():
        cannot_run(f"{provider.name} {provider.version} is not installed; run `make test-tools`")


@pytest.fixture(scope="session")
def running_lab():
    if reason := lab.unavailable():
        cannot_run(f"the lab cannot run here: {reason}")
    if not lab.is_up():
        cannot_run("the lab is not running; run `make lab`, or `make test`")
    need_provider()


@pytest.fixture
def cloud(running_lab):
    from tests.support.cloud import Cloud

    with Cloud() as project:
        yield project


@pytest.fixture(scope="class")
def shared_cloud(running_lab):
    """Give the class an `xdist_group`, or each worker makes its own."""
    from tests.support.cloud import Cloud

    with Cloud() as project:
        yield project


@pytest.fixture(scope="module")
def quick_control_plane(tmp_path_factory):
    from tests.lab.kubernetes.control_plane import control_plane

    need("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl")
    with control_plane(tmp_path_factory.mktemp("kubernetes") / "control-plane") as plane:
        yield plane


@pytest.fixture
def quick_cluster(quick_control_plane, monkeypatch):
    """A cluster with no node yet. Give its module an `xdist_group`, or each worker starts a control plane."""
    from tests.lab.kubernetes.cluster import QuickCluster

    monkeypatch.setenv("KUBECACHEDIR", str(quick_control_plane.kubeconfig.with_name("cache")))
    with QuickCluster(quick_control_plane) as cluster:
        yield cluster


@pytest.fixture
def in_a_project(tmp_path, monkeypatch):
    (tmp_path / "cdktf.json").write_text("{}")
    monkeypatch.chdir(tmp_path)
