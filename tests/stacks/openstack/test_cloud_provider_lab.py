"""The cloud provider's credential and manifests, against the lab and a real API server.

Neither the controller nor the driver runs: the test does as they would, with their cloud.conf.
"""

import configparser
import json
from types import SimpleNamespace

import openstack
import pytest
import yaml

from scripts import providers
from tests.conftest import need, need_provider
from tests.stacks.rke.builders import rke, written_files
from tests.support.cloud import Cloud
from tests.support.clusters import OFFICE, kubespray, with_edits
from tests.support.workspace import Workspace, plain

pytestmark = pytest.mark.lab
MASTER, WORKER = "test-master-1", "test-service-1"
PASSWORD = "p\"a$${s}s: #\\ &<'\n"
SECRETS = {
    "TF_VAR_pull": PASSWORD,
    "TF_VAR_snapshots_access_key": "AKIA1",
    "TF_VAR_snapshots_secret_key": "s3/Key+",
}
MEDIUM = {"flavor": "m1.medium"}
RKE2 = rke(
    cloud_provider={"volumes": {"type": "ssd", "zone": "az2"}, "load_balancers": {"provider": "lab"}},
    rke2={
        "registries": {
            "configs": {"r.example": {"auth": {"username": "u", "password": {"env": "TF_VAR_pull"}}}}
        },
        "snapshots": {"s3": {"bucket": "b"}},
    },
    masters=MEDIUM | {"floating_ip": True},
    edges=None,
)
# All that the API server has to know of RKE2's own kind.
HELM_CHARTS = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: helmcharts.helm.cattle.io}
spec:
  group: helm.cattle.io
  scope: Namespaced
  names: {plural: helmcharts, kind: HelmChart}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                bootstrap: {type: boolean}
                chart: &text {type: string}
                repo: *text
                targetNamespace: *text
                valuesContent: *text
                version: *text
"""


def as_the_cluster(options):
    return openstack.connect(
        load_yaml_config=False,
        load_envvars=False,
        auth_type="v3applicationcredential",
        auth_url=options["auth-url"],
        region_name=options["region"],
        application_credential_id=options["application-credential-id"],
        application_credential_secret=options["application-credential-secret"],
    )


@pytest.fixture(scope="class")
def scene(shared_cloud, tmp_path_factory):
    need_provider(providers.RANDOM)
    workspace = Workspace(tmp_path_factory.mktemp("provider"), shared_cloud.environment)
    workspace.write(RKE2)
    without_secrets = workspace.kubestacks("plan", status=1)
    workspace.environment |= SECRETS
    deployed = workspace.cdktf("deploy")
    files = written_files(shared_cloud.user_data(MASTER))
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(files["cloud.conf"])
    conf = {name: {key: text.strip('"') for key, text in section.items()} for name, section in parser.items()}
    secret = conf["Global"]["application-credential-secret"]
    return SimpleNamespace(
        cloud=shared_cloud,
        workspace=workspace,
        files=files,
        conf=conf,
        secret=secret,
        deployed=deployed,
        without_secrets=without_secrets,
    )


@pytest.mark.xdist_group("cloud-provider")
class TestRke2:
    """In this order."""

    def test_a_secret_that_is_not_exported_is_named(self, scene):
        assert "TF_VAR_pull, which is not set" in plain(scene.without_secrets)

    def test_secrets_reach_their_nodes_and_nothing_else(self, scene):
        need("cloud-init")
        workspace, master, worker = (
            scene.workspace,
            scene.cloud.user_data(MASTER),
            scene.cloud.user_data(WORKER),
        )
        (workspace.folder / "user-data").write_text(master)
        workspace.run("cloud-init", "schema", "-c", "user-data")

        assert yaml.safe_load(written_files(worker)["registries.yaml"])["configs"]["r.example"]["auth"] == {
            "username": "u",
            "password": PASSWORD,
        }
        assert yaml.safe_load(scene.files["56-snapshots.yaml"])["etcd-s3-secret-key"] == "s3/Key+"
        assert yaml.safe_load(written_files(worker)["55-cloud.yaml"]) == {"cloud-provider-name": "external"}
        public = [worker, (workspace.stack_folder / "cdk.tf.json").read_text(), plain(scene.deployed)]
        public += [
            workspace.kubestacks("inventory").stdout,
            json.dumps(plan := workspace.plan(RKE2, status=0)),
        ]
        assert not [text for text in public if scene.secret in text or "s3/Key+" in text]
        assert plan["unreached"] == []
        for file in yaml.safe_load(master)["write_files"]:
            if (
                scene.secret in file["content"]
                or "s3/Key+" in file["content"]
                or "password" in file["content"]
            ):
                assert file["permissions"] in ("0600", "0640"), file["path"]

    def test_the_credential_makes_a_volume_and_a_balancer(self, scene):
        options, api = scene.conf["LoadBalancer"], as_the_cluster(scene.conf["Global"])
        wanted = json.loads(scene.files["kubestacks-storage-class.yaml"])["parameters"]

        volume = api.block_storage.create_volume(
            name="pvc-1",
            size=1,
            volume_type=wanted["type"],
            availability_zone=wanted["availability"],
            metadata={"cinder.csi.openstack.org/cluster": "test"},
        )
        balancer = api.load_balancer.create_load_balancer(
            name="kube_service_test_default_web",
            tags=["kube_service_test_default_web"],
            vip_subnet_id=options["subnet-id"],
            provider=options["lb-provider"],
        )
        api.network.create_ip(
            floating_network_id=options["floating-network-id"],
            port_id=balancer.vip_port_id,
            description="Floating IP for Kubernetes external service default/web from cluster test",
        )

        assert options["enabled"] == "true"
        assert api.block_storage.wait_for_status(volume, interval=1).project_id in (
            None,
            scene.cloud.project.id,
        )
        assert (
            api.load_balancer.wait_for_load_balancer(balancer.id, interval=1).project_id
            == scene.cloud.project.id
        )

    def test_an_api_server_takes_the_manifests(self, scene, quick_cluster):
        quick_cluster.kubectl("apply", "-f", "-", given=yaml.safe_load(HELM_CHARTS))
        quick_cluster.kubectl("wait", "--for=condition=Established", "crd", "--all")
        manifests = [
            json.loads(text)
            for name, text in scene.files.items()
            if name.startswith("kubestacks-") and name.endswith(".yaml")
        ]

        for manifest in manifests:
            quick_cluster.kubectl(
                "create", "--validate=strict", "--dry-run=server", "-f", "-", given=manifest
            )
        assert [manifest["kind"] for manifest in manifests] == ["HelmChart", "HelmChart", "StorageClass"]

    def test_status_adds_what_kubernetes_says(self, scene, quick_cluster):
        def status(code):
            return json.loads(scene.workspace.kubestacks("status", "--json", status=code).stdout)

        assert "kubestacks kubeconfig" in status(0)["kubernetes"]
        flat = quick_cluster.kubectl("config", "view", "--raw", "--flatten").stdout
        (scene.workspace.folder / "cluster.kubeconfig").write_text(flat)
        quick_cluster.join(MASTER, version="v1.35.7+rke2r1")

        report = status(2)

        assert [(node["ready"], node["version"]) for node in report["nodes"]] == [
            (True, "v1.35.7+rke2r1"),
            (False, None),
        ]
        assert [(finding["id"], finding["subject"]) for finding in report["health"]] == [
            ("not-joined", WORKER)
        ]
        text = scene.workspace.kubestacks("status", status=2, COLUMNS="80").stdout
        assert max(map(len, text.splitlines()[:5])) <= 80
        assert all(word in text for word in ("Ready", "v1.35.7", "absent"))

    def test_what_servers_share_changes_only_with_consent(self, scene):
        edited = with_edits(RKE2, ("rke2.config.servers.cluster-domain", "k.example"))

        plan = scene.workspace.plan(edited, status=3)

        assert plan["needs_consent"] == ["rke2-config"]
        assert "the new cluster-domain" in plan["steps"][0]["do"]
        assert plan["unreached"] == [{"setting": "rke2 settings", "names": [MASTER]}]
        scene.workspace.synth(edited)
        assert "have another cluster-domain" in plain(scene.workspace.terraform("plan", status=1))

    def test_destroy_names_what_the_cluster_made_and_deletes_its_balancers_on_request(self, scene):
        workspace = Workspace(scene.workspace.folder, scene.cloud.environment)  # It needs no secret.
        consent = ("--yes", "--allow-destroy", "all")

        refusal = workspace.kubestacks("destroy", *consent, status=1).stderr
        assert all(words in refusal for words in ("kube_service_test_default_web", "--delete-balancers"))
        assert len(scene.cloud.servers()) == 2

        octavia = scene.cloud.api.load_balancer
        (balancer,) = octavia.load_balancers()
        octavia.update_load_balancer(balancer.id, tags=[*balancer.tags, "kube_service_test_2_default_web"])
        shared = workspace.kubestacks("destroy", *consent, "--delete-balancers", status=1).stderr
        assert "not the cluster's own" in shared
        octavia.update_load_balancer(balancer.id, tags=[balancer.name])

        told = workspace.kubestacks("destroy", *consent, "--delete-balancers").stdout

        assert 'for its claims, and they stay:\n  volume "pvc-1"' in told
        assert scene.cloud.contents().keys() == {"volumes"}
        assert not list(scene.cloud.api.identity.application_credentials(scene.cloud.api.current_user_id))


def test_a_running_kubespray_cluster_turns_it_on_and_then_brings_its_own_credential(cloud, tmp_path):
    plain_cluster = kubespray(
        bastion=None, pools=None, masters=MEDIUM | {"floating_ip": True}, api={"allow_from": OFFICE}
    )
    turned_on = with_edits(plain_cluster, ("cloud_provider", True))
    workspace, identity, user = (
        Workspace(tmp_path, cloud.environment),
        cloud.api.identity,
        cloud.api.current_user_id,
    )
    workspace.apply(plain_cluster)
    server = cloud.servers()[MASTER].id

    assert [step["do"].split()[0] for step in workspace.plan(turned_on, status=2)["steps"]] == [
        "kubestacks",
        "kubectl",
    ]
    workspace.kubestacks("deploy", "--yes")

    text = workspace.kubestacks("inventory", "--format", "json").stdout
    found = json.loads(text)["_meta"]["hostvars"][MASTER]
    made = json.loads(workspace.terraform("output", "-json", "cloud_credential").stdout)
    login = {"auth-url": found["cinder_auth_url"], "region": found["external_openstack_region"]}
    login |= {f"application-credential-{key}": value for key, value in made.items()}
    assert [each.id for each in as_the_cluster(login).compute.servers()] == [server]
    assert (made["secret"] in text, found["external_openstack_password"]) == (False, "")

    with Cloud() as other:
        member = cloud.admin.identity.find_role("member")
        cloud.admin.identity.assign_project_role_to_user(cloud.project, other.api.current_user_id, member)
        colleague = Workspace(tmp_path, cloud.environment | {"OS_USERNAME": other.environment["OS_USERNAME"]})
        assert "only to the user who made it" in colleague.kubestacks("plan", status=1).stderr
        identity.delete_application_credential(user, made["id"])  # As Keystone does when its user goes.
        plan = colleague.plan(turned_on, status=3)
        assert (plan["needs_consent"], "-- cluster.yml" in plan["steps"][0]["do"]) == (
            ["cloud-credential"],
            True,
        )
    workspace.kubestacks("deploy", "--yes")

    own = identity.create_application_credential(user, "own")
    workspace.environment |= {
        "TF_VAR_cloud_credential_id": own.id,
        "TF_VAR_cloud_credential_secret": own.secret,
    }
    given = with_edits(plain_cluster, ("cloud_provider.credential", "environment"))
    assert workspace.plan(given, status=3)["needs_consent"] == ["cloud-credential"]
    workspace.kubestacks("deploy", "--yes", "--allow-destroy", "cloud-credential")
    assert [each.name for each in identity.application_credentials(user)] == ["own"]
    assert (
        json.loads(workspace.terraform("output", "-json", "cloud_credential").stdout)["secret"] == own.secret
    )


def test_preflight_knows_what_the_controller_and_the_driver_need(cloud, tmp_path):
    own = cloud.api.identity.create_application_credential(cloud.api.current_user_id, "ci")
    login = {
        key: value for key, value in cloud.environment.items() if not key.startswith(("OS_USER", "OS_P"))
    }
    login |= {
        "OS_AUTH_TYPE": "v3applicationcredential",
        "OS_APPLICATION_CREDENTIAL_ID": own.id,
        "OS_APPLICATION_CREDENTIAL_SECRET": own.secret,
    }
    workspace = Workspace(tmp_path, login)
    workspace.write(
        kubespray(cloud_provider={"load_balancers": {"provider": "f5"}, "volumes": {"zone": "ceph"}})
    )

    told = workspace.kubestacks("preflight", status=1).stdout

    assert all(f"[{id}]" in told for id in ("restricted-login", "unknown-provider", "unknown-volume-zone"))
