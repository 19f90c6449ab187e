"""A private key, given where the public one belongs."""

import os

import pytest

from stacks.base.cluster import Cluster
from stacks.config.formats import read_document
from stacks.config.problems import Place
from stacks.kinds import stated_kind
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import PUBLIC_KEY, checks, kubespray, synth, with_edits, write

BODY = "bm90IGEgcmVhbCBrZXk"
OPENSSH = f"-----BEGIN OPENSSH PRIVATE KEY-----\n{BODY}\n-----END OPENSSH PRIVATE KEY-----\n"
PUTTY = f"PuTTY-User-Key-File-3: ssh-ed25519\nPrivate-Lines: 1\n{BODY}\n"


def faults(folder, name, cluster=kubespray):
    content = cluster(ssh={"public_key": name})
    file = write(folder, content)
    kind = stated_kind(read_document(file), None)
    settings = kind.settings.model_validate(content)
    unchecked = Cluster(file=file, kind=kind, settings=settings, warnings=(), place=lambda _: Place())
    return list(kind.check_files(unchecked))


@pytest.mark.parametrize("cluster", [kubespray, rke, openshift])
@pytest.mark.parametrize("name", ["home/key", "~/key"])
def test_it_is_refused_and_never_shown(tmp_path, monkeypatch, cluster, name):
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    write(tmp_path / "home", OPENSSH, "key")

    (problem,) = faults(tmp_path, name, cluster)

    assert (problem.severity, problem.check, problem.path) == ("error", "key-file", ("ssh", "public_key"))
    assert BODY not in repr(problem)


@pytest.mark.parametrize(
    "content",
    [
        OPENSSH.replace("OPENSSH ", ""),
        OPENSSH.replace("OPENSSH", "RSA").replace("\n", "\r\n"),
        OPENSSH.encode("utf-16"),
        f"---- BEGIN SSH2 ENCRYPTED PRIVATE KEY ----\n{BODY}\n",
        f"{PUBLIC_KEY}\n{OPENSSH}",
        PUTTY,
    ],
    ids=["pkcs8", "crlf", "utf-16", "ssh2", "both", "putty"],
)
def test_every_form_is_known(tmp_path, content):
    write(tmp_path, content, "key")
    assert [problem.check for problem in faults(tmp_path, "key")] == ["key-file"]


def test_a_pasted_putty_key_is_refused():
    assert "secret" in checks(kubespray(ssh={"public_key": PUTTY}))


@pytest.mark.parametrize(
    "name",
    [
        "key.pub",
        "absent",
        ".",
        "pipe",
        "loop",
        "huge",
        "~nobody-at-all/key",
        pytest.param("x" * 5000, id="long"),
    ],
)
def test_anything_else_passes(tmp_path, name):
    write(tmp_path, f"{PUBLIC_KEY} goes with my PRIVATE KEY\n", "key.pub")
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    os.truncate(write(tmp_path, "", "huge"), 2**40)  # Sparse, and far too large to read whole.

    assert faults(tmp_path, name) == []


@pytest.mark.parametrize(
    "pasted", [f" {PUBLIC_KEY}", *(PUBLIC_KEY.replace(" ", gap, 1) for gap in ("\t", "  "))]
)
def test_a_public_key_pasted_with_other_spacing_is_still_the_key(pasted):
    assert synth(with_edits(kubespray(), ("ssh.public_key", pasted))).text == synth(kubespray()).text
