"""A cluster in the lab with a fleet on its servers, and a Deployment that must keep serving."""

import subprocess
from contextlib import contextmanager, suppress

import psutil

from tests.conftest import need
from tests.lab.kubernetes.api import is_ready
from tests.lab.kubernetes.cluster import QuickCluster
from tests.support.clusters import with_edits
from tests.support.fleet import fleet_of
from tests.support.sshd import make_key
from tests.support.workspace import Workspace

SSH = {"public_key": "key.pub", "allow_from": "192.0.2.0/24"}
WEB = "app=web"


@contextmanager
def site_of(settings, folder, cloud, control_plane):
    need("ansible-playbook")
    ansible = {"HOME": str(folder), "ANSIBLE_SSH_ARGS": "-o ControlMaster=no"}
    workspace = Workspace(folder, cloud.environment | ansible)
    make_key(folder / "key")
    with (
        QuickCluster(control_plane) as kubernetes,
        fleet_of(workspace, cloud, kubernetes, is_rke2=settings["kind"] == "rke") as fleet,
    ):
        site = Site(settings, workspace, cloud, kubernetes, fleet)
        site.run("deploy")
        workspace.kubestacks("install")
        yield site


class Site:
    def __init__(self, settings, workspace, cloud, kubernetes, fleet):
        self.settings, self.workspace, self.cloud = settings, workspace, cloud
        self.kubernetes, self.fleet = kubernetes, fleet
        self.edit()

    def edit(self, *edits):
        self.settings = with_edits(self.settings, *edits)
        self.workspace.write(self.settings)

    def run(self, command, *options, status=0):
        result = self.workspace.kubestacks(command, "--yes", *options, status=None)
        print(result.stdout + result.stderr)
        self.fleet.check()
        assert result.returncode == status
        return result

    def kill_at(self, has_come, *options, with_terraform=False):
        """Runs a roll, and kills it. Terraform has a session of its own, and otherwise runs to its end."""
        command = ["kubestacks", "roll", self.workspace.file, "--yes", *options]
        with subprocess.Popen(command, cwd=self.workspace.folder, env=self.workspace.variables()) as roll:
            try:
                self.fleet.wait_until(lambda: has_come() or roll.poll() is not None, "the step has come")
                assert roll.poll() is None, "The roll ended before that step"
                children = psutil.Process(roll.pid).children(recursive=True)
            finally:
                roll.kill()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                if with_terraform or not child.name().startswith("terraform"):
                    child.kill()
        psutil.wait_procs(children, timeout=180)

    def serve(self, replicas, budget):
        labels = {"matchLabels": {"app": "web"}}
        pod = {
            "metadata": {"labels": {"app": "web"}},
            "spec": {"containers": [{"name": "web", "image": "web"}]},
        }
        for group, kind, spec in (
            ("apps", "Deployment", {"replicas": replicas, "template": pod}),
            ("policy", "PodDisruptionBudget", {"minAvailable": budget}),
        ):
            thing = {"apiVersion": f"{group}/v1", "kind": kind, "metadata": {"name": "web"}}
            self.kubernetes.kubectl("apply", "-f", "-", given=thing | {"spec": spec | {"selector": labels}})
        self.kubernetes.wait_until(lambda: len(self.kubernetes.serving(WEB)) == replicas, "the pods serve")

    def place(self, name, *, on):
        """A pod that a drain has to evict, and that can run nowhere else."""
        spec = {
            "containers": [{"name": name, "image": name}],
            "nodeSelector": {"kubernetes.io/hostname": on},
            "tolerations": [{"key": "node-role.kubernetes.io/control-plane", "operator": "Exists"}],
        }
        template = {"metadata": {"labels": {"app": name}}, "spec": spec}
        thing = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": name}}
        spec = {"selector": {"matchLabels": {"app": name}}, "template": template}
        self.kubernetes.kubectl("apply", "-f", "-", given=thing | {"spec": spec})
        self.kubernetes.wait_until(lambda: self.kubernetes.serving(f"app={name}") == [on], "the pod serves")

    def server_ids(self):
        return {name: server.id for name, server in self.cloud.servers().items()}

    def uids(self):
        return {node["metadata"]["name"]: node["metadata"]["uid"] for node in self._nodes()}

    def lasting(self):
        volumes = {name: (each.id, each.status) for name, each in self.cloud.volumes().items()}
        return self.cloud.fixed_ips(), self.cloud.floating_ips(), volumes

    def assert_whole(self):
        names = {name for name in self.cloud.servers() if "bastion" not in name}
        nodes = self._nodes()
        assert {node["metadata"]["name"] for node in nodes if is_ready(node)} == names == set(self.uids())
        assert self.cordoned() == []
        with self.fleet.turn:
            assert set(self.fleet.etcd.listed()) == {name for name in names if "master" in name}
        assert not self.kubernetes.kubectl("get", "leases", "-n", "kube-system", "-o", "name").stdout.count(
            "roll"
        )

    def cordoned(self):
        """Or marked in any way."""
        return [
            node["metadata"]["name"]
            for node in self._nodes()
            if node["spec"].get("unschedulable")
            or any(
                word in str(node["metadata"].get(key))
                for key, word in (("annotations", "kubestacks"), ("labels", "exclude"))
            )
        ]

    def _nodes(self):
        return self.kubernetes.api.call("GET", "/api/v1/nodes")["items"]


def changed(before, after):
    return sorted(name for name in before.keys() | after.keys() if before.get(name) != after.get(name))
