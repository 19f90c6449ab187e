"""`openshift prepare`, with a stand-in for the installer."""

import json
import os
import time

import pytest
import yaml

from kubestacks.commands.openshift.prepare import run
from stacks.config.problems import UserError
from stacks.loader import load
from tests.support.clusters import PUBLIC_KEY, ROOT, kubespray, loaded, write

TOKEN = "c2VjcmV0LXRva2Vu"
SECRET = {"auths": {"quay.io": {"auth": TOKEN}}}
INSTALLER = """#!/bin/sh
PATH=/usr/bin:/bin
[ "$1" = version ] && { echo "openshift-install ${RELEASE:-4.22.0}"; exit; }
cd "${3#--dir=}" || exit 1
[ "$2" = "$FAIL_AT" ] && { grep pullSecret install-config.yaml.bak >&2; echo "no luck" >&2; exit 1; }
if [ "$2" = manifests ]; then
    rm install-config.yaml && mkdir manifests
    echo 'spec: {mastersSchedulable: true}' > manifests/cluster-scheduler-02-config.yml
else
    mv manifests/* bootstrap.ign && mkdir auth && touch master.ign worker.ign auth/kubeconfig
fi
"""


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "ocp.openshift"


@pytest.fixture
def prepare(tmp_path, monkeypatch):
    write(tmp_path, INSTALLER, "openshift-install").chmod(0o755)
    write(tmp_path, PUBLIC_KEY + "\n", "id_ed25519.pub")
    write(tmp_path, json.dumps(SECRET, indent=2), "secret.json")
    monkeypatch.setenv("PATH", str(tmp_path))
    example = yaml.safe_load((ROOT / "clusters/openshift-stack.yaml").read_text())

    def preparing(secret=tmp_path / "secret.json", **changes):
        run(load(write(tmp_path, example | changes, "ocp.yaml")), secret)

    return preparing


def config_in(folder):
    return yaml.safe_load((folder / "install-config.yaml.bak").read_text())


def test_it_makes_a_private_folder_and_tells_what_comes_next(prepare, folder, capsys):
    prepare()
    config = config_in(folder)
    assert json.loads(config.pop("pullSecret")) == SECRET
    assert config == {
        "apiVersion": "v1",
        "baseDomain": "example.com",
        "metadata": {"name": "ocp"},
        "controlPlane": {"name": "master", "replicas": 3},
        "compute": [{"name": "worker", "replicas": 0}],
        "networking": {
            "networkType": "OVNKubernetes",
            "clusterNetwork": [{"cidr": "10.128.0.0/14", "hostPrefix": 23}],
            "serviceNetwork": ["172.30.0.0/16"],
            "machineNetwork": [{"cidr": "10.0.0.0/24"}],
        },
        "platform": {"none": {}},
        "sshKey": PUBLIC_KEY,
    }
    assert folder.stat().st_mode & 0o777 == 0o700
    assert "mastersSchedulable: false" in (folder / "bootstrap.ign").read_text()
    said = "".join(capsys.readouterr())
    assert said.index("export TF_VAR_bootstrap_token=") < said.index("kubestacks deploy ")
    assert TOKEN not in said


def test_masters_stay_schedulable_without_workers(prepare, folder):
    prepare(pools={})
    assert "mastersSchedulable: true" in (folder / "bootstrap.ign").read_text()


def test_the_cluster_file_may_name_the_secret_and_hold_the_key(prepare, folder):
    prepare(None, install={"pull_secret": "secret.json"}, ssh={"public_key": PUBLIC_KEY + "2"})
    assert TOKEN in config_in(folder)["pullSecret"]
    assert config_in(folder)["sshKey"] == PUBLIC_KEY + "2"


def test_only_okd_needs_no_pull_secret(prepare, folder, monkeypatch):
    with pytest.raises(UserError, match="needs a pull secret"):
        prepare(None)
    monkeypatch.setenv("RELEASE", "4.22.0-okd-scos.7")
    prepare(None)
    assert "fake" in json.loads(config_in(folder)["pullSecret"])["auths"]


@pytest.mark.parametrize("text", [TOKEN, f'["{TOKEN}"]', f'{{"auths": "{TOKEN}"}}', b"\xff"])
def test_a_bad_pull_secret_is_refused_unquoted(prepare, tmp_path, text):
    with pytest.raises(UserError, match="not a pull secret") as refusal:
        prepare(write(tmp_path, text, "bad.json"))
    assert TOKEN not in str(refusal.value)


def test_a_private_key_is_refused(prepare, tmp_path):
    write(tmp_path, "-----BEGIN OPENSSH PRIVATE KEY-----\n", "id_ed25519.pub")
    with pytest.raises(UserError, match="is a private key"):
        prepare()


@pytest.mark.parametrize("step", ["manifests", "ignition-configs"])
def test_a_failed_installer_leaves_nothing_and_shows_no_secret(prepare, tmp_path, monkeypatch, step):
    monkeypatch.setenv("FAIL_AT", step)
    with pytest.raises(UserError, match="no luck") as refusal:
        prepare()
    assert TOKEN not in str(refusal.value)
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]


@pytest.mark.parametrize(
    ("hours", "bootstrap", "warning"),
    [
        (11, True, ""),
        (13, True, "advised 12"),
        (23, True, "expire at"),
        (25, True, "expired"),
        (25, False, ""),
    ],
)
def test_an_identity_is_kept_and_its_age_told(prepare, folder, capsys, hours, bootstrap, warning):
    prepare()
    file, made = folder / "bootstrap.ign", int(time.time()) - hours * 3600
    os.utime(file, (made, made))
    prepare(bootstrap=bootstrap)
    out, err = capsys.readouterr()
    assert file.stat().st_mtime == made
    assert "nothing was changed" in out
    assert warning in err
    assert bool(err) == bool(warning)


def test_an_incomplete_folder_is_left_alone(prepare, folder):
    folder.mkdir()
    with pytest.raises(UserError, match="lacks bootstrap"):
        prepare()
    assert not list(folder.iterdir())


def test_a_cluster_that_exists_gets_no_new_identity(prepare, folder, tmp_path):
    with pytest.raises(UserError, match="`bootstrap` is false"):
        prepare(bootstrap=False)
    state = {"version": 4, "resources": [{"mode": "managed", "instances": [{}]}]}
    write(tmp_path, json.dumps(state), "terraform.ocp.tfstate")
    with pytest.raises(UserError, match="is deployed"):
        prepare()
    assert not folder.exists()


def test_another_kind_and_a_missing_installer_are_refused(prepare, tmp_path):
    with pytest.raises(UserError, match="is for kind openshift"):
        run(loaded(kubespray()), None)
    (tmp_path / "openshift-install").unlink()
    with pytest.raises(UserError, match="openshift-install is not on PATH"):
        prepare()
