"""`plan --out` and `deploy --plan`."""

import json
import shutil
import zipfile

import pytest

from kubestacks.deployment import saved_plan
from stacks.config.problems import UserError
from tests.support.clusters import OFFICE, PUBLIC_KEY, kubespray, with_edits
from tests.support.workspace import Workspace

TINY = {"flavor": "m1.tiny"}
CLUSTER = kubespray(
    ssh={"public_key": "admin.pub", "allow_from": [OFFICE]},
    bastion=None,
    masters=TINY | {"floating_ip": True},
    pools=None,
)
LARGER = CLUSTER | {"pools": {"web": TINY}}
RESIZED = with_edits(CLUSTER, ("masters.flavor", "m1.small"))


def archive(path, **members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, content in members.items():
            file.writestr(name.replace("_", "."), content)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: None, "cannot be read"),
        (lambda path: path.mkdir(), "cannot be read"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: archive(path, tfplan="Terraform's own"), "is damaged"),
        (lambda path: archive(path, kubestacks_json='{"version": 2}', terraform_tfplan=""), "is damaged"),
        (lambda path: archive(path, kubestacks_json="{}", terraform_tfplan="0" * 2000), "holds over"),
    ],
)
def test_another_file_is_refused(tmp_path, monkeypatch, make, said):
    monkeypatch.setattr(saved_plan, "MOST_BYTES", 1000)
    make(tmp_path / "plan")
    with pytest.raises(UserError, match=said):
        saved_plan.read_plan_file(tmp_path / "plan")


@pytest.mark.lab
@pytest.mark.xdist_group("saved")
class TestOnALocalState:
    @pytest.fixture(scope="class")
    @staticmethod
    def origin(shared_cloud, tmp_path_factory):
        workspace = Workspace(tmp_path_factory.mktemp("origin"), shared_cloud.environment)
        (workspace.folder / "admin.pub").write_text(PUBLIC_KEY)
        workspace.apply(CLUSTER)
        workspace.write(LARGER)
        workspace.kubestacks("plan", "--out", "larger.tfplan", status=2)
        return workspace

    @pytest.fixture
    def clone(self, origin, tmp_path):
        shutil.copytree(origin.folder, tmp_path / "clone", ignore=shutil.ignore_patterns("cdktf.out"))
        return Workspace(tmp_path / "clone", origin.environment)

    @pytest.mark.parametrize(
        ("name", "edit", "said"),
        [
            ("cluster.yaml", lambda text: text.replace("ubuntu-24.04", "debian-12"), "has changed"),
            ("admin.pub", lambda text: f"{text}2", "admin.pub is not what it was"),
            ("cluster.terraform.lock.hcl", lambda text: text.replace("3.4.0", "3.3.0"), "provider lock"),
            ("terraform.cluster.tfstate", lambda text: text.replace('"serial": ', '"serial": 1'), "state"),
        ],
    )
    def test_any_change_makes_it_stale(self, clone, name, edit, said):
        (clone.folder / name).write_text(edit((clone.folder / name).read_text()))

        refusal = clone.kubestacks("deploy", "--plan", "larger.tfplan", status=1).stderr

        assert said in refusal.partition("larger.tfplan is stale, so nothing was changed")[2]

    def test_it_is_for_one_stack_and_takes_no_further_consent(self, clone):
        options = ("--plan", "larger.tfplan")
        assert (
            "its own consent" in clone.kubestacks("deploy", *options, "--allow-destroy=all", status=1).stderr
        )
        (clone.folder / "terraform.cluster.tfstate").rename(clone.folder / "terraform.other.tfstate")
        clone.file = clone.file.rename(clone.folder / "other.yaml")
        assert 'a plan for "cluster"' in clone.kubestacks("deploy", *options, status=1).stderr

    def test_it_never_overwrites_another_file(self, clone):
        before = clone.file.read_bytes()
        assert "is no plan" in clone.kubestacks("plan", "--out", clone.file, status=1).stderr
        assert clone.file.read_bytes() == before

    def test_it_holds_only_the_consent_that_was_given(self, clone):
        clone.write(RESIZED)
        refusal = clone.kubestacks("plan", "--out", "resize.tfplan", status=1)
        assert "add --allow-destroy test-master-1" in refusal.stderr
        assert not (clone.folder / "resize.tfplan").exists()

        clone.kubestacks("plan", "--out", "resize.tfplan", "--allow-destroy", "test-master-1", status=3)
        for name, consent in (("resize", {"test-master-1"}), ("larger", set())):
            saved, terraforms = saved_plan.read_plan_file(clone.folder / f"{name}.tfplan")
            (clone.folder / "inner").write_bytes(terraforms)
            configuration = zipfile.ZipFile(clone.folder / "inner").read("tfconfig/m-/cdk.tf.json")
            assert saved.consent == consent
            master = json.loads(configuration)["resource"]["openstack_compute_instance_v2"]["test-master-1"]
            assert master["lifecycle"].get("prevent_destroy", False) == (not consent)

    def test_a_clone_applies_it_to_its_own_state_whatever_its_comments(self, origin, clone, shared_cloud):
        untouched = (origin.folder / "terraform.cluster.tfstate").read_bytes()
        clone.file.write_text(f"# Reviewed.\n{clone.file.read_text()}")

        assert "added   node test-web-1" in clone.kubestacks("deploy", "--plan", "larger.tfplan").stdout

        assert (origin.folder / "terraform.cluster.tfstate").read_bytes() == untouched
        clone.write(CLUSTER)
        clone.kubestacks("deploy", "--yes")
        assert list(shared_cloud.servers()) == ["test-master-1"]
