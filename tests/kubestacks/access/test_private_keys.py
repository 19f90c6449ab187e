"""Which private key the inventory names once `ssh.public_key` has changed."""

import json
import os
from pathlib import Path

import pytest

from kubestacks.commands.inventory import render
from stacks.loader import load
from tests.support.clusters import kubespray
from tests.support.servers import first_key, key_pair, server, write_state
from tests.support.workspace import Workspace

VARIABLE = "ansible_ssh_private_key_file"
HOSTS = [{"name": "a", "private_ip": "10.0.0.2"}, {"name": "b", "private_ip": "10.0.0.3"}]


def key(path, text=None):
    path = Path(path).absolute()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    Path(f"{path}.pub").write_text(f"ssh-ed25519 AAAA{text or path.name} me\n")
    return str(path)


@pytest.fixture
def named(tmp_path, monkeypatch, capsys):
    """The shared key, the hosts' own, and what is said of them."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    workspace = Workspace(tmp_path)

    def named(resources, **ssh):
        workspace.write(
            kubespray(ssh=(ssh or {"public_key": "keys/new.pub"}) | {"allow_from": "192.0.2.0/24"})
        )
        write_state(workspace, HOSTS, resources)
        inventory = json.loads(render(load(workspace.file), "json"))
        own = {
            name: host[VARIABLE] for name, host in inventory["_meta"]["hostvars"].items() if VARIABLE in host
        }
        return inventory["all"]["vars"].get(VARIABLE), own, capsys.readouterr().err

    return named


def test_the_files_key_is_shared_without_a_word(named):
    new = key("keys/new")
    key("keys/copy", "new")

    assert named([key_pair(new), server("a"), server("b", key=new)]) == (new, {}, "")


@pytest.mark.parametrize("folder", ["keys", "home/.ssh"])
@pytest.mark.parametrize("deployed", [False, True])
def test_an_edit_leaves_the_old_key_in_use(named, folder, deployed):
    old, new = key(f"{folder}/old"), key("keys/new")
    pair = [key_pair(new), first_key(old)] if deployed else [key_pair(old)]

    said = f'These hosts keep an older SSH key ({old}): "a", "b"\n'
    assert named([*pair, server("a"), server("b")]) == (old, {}, said)


def test_a_later_server_has_the_new_key(named):
    old, new = key("keys/old"), key("keys/new")

    shared, own, said = named([key_pair(new), first_key(old), server("a"), server("b", key=new)])

    assert (shared, own) == (None, {"a": old, "b": new})
    assert said.endswith(': "a"\n')


def test_a_key_that_was_overwritten_or_never_known_is_not_named(named):
    resources = [key_pair(key("keys/new", "old")), server("a"), server("b", key_pair="theirs")]
    key("keys/new")

    said = 'These hosts keep an older SSH key (not found; load it with `ssh-add`): "a", "b"\n'
    assert named(resources) == (None, {}, said)


@pytest.mark.parametrize("ssh", [{"key_pair": "theirs"}, {"public_key": "ssh-ed25519 AAAAnew"}])
def test_a_file_without_a_key_file_still_finds_an_older_key(named, ssh):
    old, new = key("old"), key("new")
    later = server("b", key_pair="theirs") if "key_pair" in ssh else server("b", key=new)

    shared, own, said = named([server("a", key=old), later], **ssh)

    assert (shared, own) == (None, {"a": old})
    assert said.endswith(': "a"\n')


def test_a_private_key_alone_is_still_named(named):
    resources = [key_pair(new := key("keys/new")), server("a"), server("b")]
    Path("keys/new.pub").unlink()

    assert named(resources) == (new, {}, "")


def test_the_search_passes_over_what_is_no_key(named):
    key("keys/new")
    resources = [key_pair(old := key("home/.ssh/old")), server("a"), server("b")]
    Path(f"{old}.pub").write_bytes(b"\xef\xbb\xbfssh-ed25519  AAAAold caf\xe9\r\n")
    Path(key("keys/public-only", "old")).unlink()
    for name in ("pipe", "folder", "loop", "binary"):
        Path("keys", name).touch()
    os.mkfifo("keys/pipe.pub")
    Path("keys/folder.pub").mkdir()
    Path("keys/loop.pub").symlink_to("loop.pub")
    Path("keys/binary.pub").write_bytes(bytes(range(256)))

    assert named(resources)[0] == old
