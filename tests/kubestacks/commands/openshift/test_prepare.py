"""`openshift prepare`, with a stand-in for the installer."""

import json
import os
import time

import pytest
import yaml

from kubestacks.commands.openshift.prepare import run
from stacks.config.problems import UserError
from stacks.loader import load
from tests.stacks.openshift.builders import CERTIFICATE, PASSWORD, PROXY
from tests.support.clusters import PUBLIC_KEY, ROOT, kubespray, loaded, write

TOKEN = "c2VjcmV0LXRva2Vu"
SECRET = {"auths": {"quay.io": {"auth": TOKEN}}}
FROM_SHELL = {"url": {"env": "TF_VAR_proxy"}}
MANIFEST = "apiVersion: v1\nkind: Namespace\nmetadata: {name: ours}\n"
INSTALLER = """#!/bin/sh
PATH=/usr/bin:/bin
[ "$1" = version ] && { echo "openshift-install ${RELEASE:-4.22.0}"; exit; }
cd "${3#--dir=}" || exit 1
[ "$2" = "$FAIL_AT" ] && { grep -E "Secret|Proxy" *.bak >&2; echo "no luck" >&2; exit 1; }
if [ "$2" = manifests ]; then
    rm install-config.yaml && mkdir manifests openshift
    echo 'spec: {mastersSchedulable: true}' > manifests/cluster-scheduler-02-config.yml
else
    grep -r "" manifests openshift > bootstrap.ign && rm -r manifests openshift
    mkdir auth && touch master.ign worker.ign auth/kubeconfig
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
    assert "one hour" in said
    assert "platform `none`, add a storage class" in said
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
    monkeypatch.setenv("TF_VAR_proxy", PROXY)
    with pytest.raises(UserError, match="no luck") as refusal:
        prepare(install={"proxy": FROM_SHELL})
    assert "httpsProxy: http://me:(hidden)@" in str(refusal.value)
    assert PASSWORD not in str(refusal.value)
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


def test_a_proxy_a_ca_and_mirrors_reach_the_installer(prepare, folder, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TF_VAR_proxy", PROXY)
    write(tmp_path, f"subject=ours\n{CERTIFICATE}\n\n".replace("\n", "\r\n"), "ca.pem")
    proxy = FROM_SHELL | {"no_proxy": ["*.corp.example", "192.0.2.0/24"]}

    prepare(install={"proxy": proxy, "ca_file": "ca.pem", "mirrors": {"a.example/ocp": "b.example:5000/ocp"}})

    config = config_in(folder)
    assert config["proxy"] == {
        "httpProxy": PROXY,
        "httpsProxy": PROXY,
        "noProxy": ".ocp.example.com,169.254.169.254,.corp.example,192.0.2.0/24",
    }
    assert (config["additionalTrustBundle"], config["additionalTrustBundlePolicy"]) == (CERTIFICATE, "Always")
    assert config["imageDigestSources"] == [{"source": "a.example/ocp", "mirrors": ["b.example:5000/ocp"]}]
    assert PASSWORD not in "".join(capsys.readouterr())


def test_the_proxy_is_written_as_the_installer_validates_it(prepare, folder):
    prepare(install={"proxy": {"url": "https://proxy.example.com", "no_proxy": ["a.example", "*"]}})

    assert config_in(folder)["proxy"] == {"httpsProxy": "https://proxy.example.com", "noProxy": "*"}


@pytest.mark.parametrize(
    "url", ["", "me:hunter2@proxy:3128", 'http://me:hunter2"@proxy', "http://me:hunter2%@p"]
)
def test_a_bad_proxy_from_the_shell_is_refused_unquoted(prepare, folder, monkeypatch, url):
    monkeypatch.setenv("TF_VAR_proxy", url)
    with pytest.raises(UserError, match="TF_VAR_proxy") as refusal:
        prepare(install={"proxy": FROM_SHELL})
    assert "hunter2" not in str(refusal.value)
    assert not folder.exists()


def test_further_keys_are_merged_with_their_types(prepare, folder, capsys):
    further = {
        "fips": True,
        "capabilities": {"baselineCapabilitySet": "v4.20"},
        "controlPlane": {"architecture": "arm64"},
        "compute": [{"architecture": "arm64"}],
        "networking": {"clusterNetworkMTU": 1300, "machineNetwork": [{"cidr": "192.0.2.0/24"}]},
    }
    prepare(network={"existing": "ours", "external": "public"}, install={"config": further})

    config = config_in(folder)
    assert (config["fips"], config["capabilities"]) == (True, further["capabilities"])
    assert config["controlPlane"] == {"name": "master", "replicas": 3, "architecture": "arm64"}
    assert config["compute"] == [{"name": "worker", "replicas": 0, "architecture": "arm64"}]
    assert config["networking"].items() > further["networking"].items()
    assert config["networking"]["serviceNetwork"] == ["172.30.0.0/16"]
    assert not capsys.readouterr().err


def test_manifests_go_in_between_the_two_steps(prepare, folder, tmp_path, capsys):
    (own := tmp_path / "own").mkdir()
    write(own, f"---\n{MANIFEST}---\n".encode("utf-16"), "99-ours.yaml")
    write(own, '{\n\t"apiVersion": "v1", "kind": "Secret"}', "b.json")
    write(own, "variant: openshift", "chrony.bu")
    write(own, "", ".gitkeep")

    prepare(install={"manifests": "own"})

    consumed = (folder / "bootstrap.ign").read_text()
    assert "openshift/99-ours.yaml:kind: Namespace" in consumed
    assert "openshift/b.json" in consumed
    assert "chrony" not in consumed
    assert capsys.readouterr().err.endswith('.json file: "chrony.bu"\n')


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.yaml", f"{MANIFEST}data: [hunter2\nmore: }}", r"(?s)a\.yaml.*5.*not valid YAML"),
        ("a.yaml", f"{MANIFEST}---\nvariant: hunter2", r"(?s)a\.yaml.*5.*no Kubernetes object"),
        ("a.yaml", "# nothing", "no Kubernetes object"),
        ("a.yaml", "- " * 1_000_000, "too deep"),
        ("a.yaml", "#" * 5_000_001, "over 5 MB"),
        ("a.yaml", b"kind: \xff", "not UTF-8"),
        ("a.txt", MANIFEST, r"install\.manifests.*holds no \.yaml"),
        ("cluster-scheduler-02-config.yml", MANIFEST, "writes a manifest named"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_manifest_leaves_nothing(prepare, tmp_path, name, text, words):
    (own := tmp_path / "own").mkdir()
    write(own, text, name)
    with pytest.raises(UserError, match=words) as refusal:
        prepare(install={"manifests": "own"})
    assert "hunter2" not in str(refusal.value)
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == [own]


def test_a_missing_folder_of_manifests_and_a_pipe_in_it_are_refused(prepare, tmp_path):
    with pytest.raises(UserError, match='the folder "own" cannot be read'):
        prepare(install={"manifests": "own"})
    (tmp_path / "own").mkdir()
    os.mkfifo(tmp_path / "own/a.yaml")
    with pytest.raises(UserError, match="is no file"):
        prepare(install={"manifests": "own"})
