import subprocess

import pytest
from cdktf import TerraformResource, TerraformStack
from cdktf import Testing as Harness

from constructs_lib.consent import VARIABLE, Consent
from constructs_lib.machine import Machine, Volume
from constructs_lib.openstack import Masters
from constructs_lib.protection import Protection
from constructs_lib.terraform.guard_names import GUARD, Suffix
from tests.conftest import need
from tests.constructs_lib.builders import SMALL, site_in, synthesized


def protected_masters(stack):
    Masters(stack, "m", site=site_in(stack), machine=SMALL, count=2)
    servers = synthesized(stack).servers
    return [name for name, server in servers.items() if server["lifecycle"].get("prevent_destroy")]


@pytest.mark.parametrize(
    ("consent", "protected"), [("", ["prod-m-1", "prod-m-2"]), ("prod-m-1", ["prod-m-2"]), ("all", [])]
)
def test_consent_comes_from_the_environment(stack, monkeypatch, consent, protected):
    monkeypatch.setenv(VARIABLE, consent)
    assert protected_masters(stack) == protected


def test_an_empty_consent_opts_out_of_the_environment(stack, monkeypatch):
    monkeypatch.setenv(VARIABLE, "all")
    Protection(stack, consent=Consent())
    assert protected_masters(stack) == ["prod-m-1", "prod-m-2"]


def data(stack, id):
    return TerraformResource(stack, id, terraform_resource_type="terraform_data")


def test_two_things_under_one_name_are_refused(stack):
    protection = Protection.of(stack)
    protection.protect("backups", first := data(stack, "a"))
    protection.protect("backups", first)

    with pytest.raises(ValueError, match=r'terraform_data.a and terraform_data.b .* as "backups"'):
        protection.protect("backups", data(stack, "b"))


def test_a_volume_named_like_a_master_has_a_guard_of_its_own(stack):
    members = {"a": Machine("m", volumes=[Volume("b", 1)]), "a-b": SMALL}
    Masters(stack, "m", site=site_in(stack), members=members, etcd=False)

    assert synthesized(stack).all("terraform_data")[GUARD]["for_each"] == {
        "prod-m-a": "openstack_compute_instance_v2.prod-m-a",
        "prod-m-a-b": "openstack_compute_instance_v2.prod-m-a-b",
        "prod-m-a-b:volume": "openstack_blockstorage_volume_v3.prod-m-a-b",
    }


@pytest.mark.slow
@pytest.mark.parametrize("binary", ["terraform", "tofu"])
def test_neither_namesake_goes_without_consent(tmp_path, binary):
    """Terraform's own resource stands in for the cluster and the storage."""
    need(binary)

    def terraform(*words, things, consent=""):
        stack = TerraformStack(Harness.app(outdir=str(tmp_path)), "own")
        protection = Protection(stack, consent=Consent.parse(consent))
        for thing in things:
            suffix = Suffix.STORAGE if thing == "storage" else None
            protection.protect("main", data(stack, thing), pinned={"group": "a"}, suffix=suffix)
        (tmp_path / "main.tf.json").write_text(Harness.synth(stack))
        return subprocess.run([binary, *words], cwd=tmp_path, capture_output=True, text=True, check=False)

    assert terraform("apply", "-auto-approve", things=["storage", "cluster"]).returncode == 0
    allowed = {
        (staying, consent)
        for staying in ("storage", "cluster")
        for consent in ("", "main", "main:storage")
        if terraform("plan", things=[staying], consent=consent).returncode == 0
    }
    assert allowed == {("storage", "main"), ("cluster", "main"), ("cluster", "main:storage")}
