"""Keys, mounts, further networks and user data from a file: what is refused, and what servers are given."""

import codecs
import email
import os

import pytest
import yaml

from kubestacks.terraform.synth_cache import synthesized
from stacks.loader import load
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import PUBLIC_KEY, SECOND_KEY, kubespray, problems, synth, with_edits, write

WORKER = "test-general-1"
PRIVATE = "-----BEGIN OPENSSH PRIVATE KEY-----\nc2VjcmV0\n-----END OPENSSH PRIVATE KEY-----\n"
OWN = "#cloud-config\nruncmd: ['echo Grüße']\n"


def pool(**settings):
    return with_edits(kubespray(), *((f"pools.general.{key}", value) for key, value in settings.items()))


def mounted(*paths):
    return pool(
        volumes={name: {"size_gb": 1, "mount": path} for name, path in zip("ba", paths, strict=False)}
    )


def with_files(folder, content, **files):
    for name, text in files.items():
        write(folder, text, name)
    return write(folder, content)


def admins(*entries):
    return with_edits(kubespray(), ("ssh.authorized_keys", list(entries)))


@pytest.mark.parametrize(
    ("content", "key", "check"),
    [
        *(
            (mounted(path), "pools.general.volumes.b.mount", "bad-value")
            for path in ("/", "//", "/etc/x", "/var/", "/usr/.", "data", "/a/../", "/a\nb", "~/data")
        ),
        (mounted("/data", "//data/"), "pools.general.volumes.a.mount", "conflict"),
        (
            with_edits(
                mounted("/data"),
                ("pools.general.overrides", {2: {"volumes": {"x": {"size_gb": 1, "mount": "/data"}}}}),
            ),
            "pools.general.overrides.2.volumes.x.mount",
            "conflict",
        ),
        (
            with_edits(mounted("/data"), ("pools.general.cloud_init", '{\n"ignition": {}}')),
            "pools.general.cloud_init",
            "conflict",
        ),
        (
            with_edits(mounted("/data"), ("pools.general.cloud_init", "#" * 48_000)),
            "pools.general.cloud_init",
            "user-data-size",
        ),
        (mounted("/usr/lib/systemd"), "pools.general.volumes.b.mount", "bad-value"),
        (
            with_edits(openshift(), ("masters.volumes.a", {"size_gb": 1, "mount": "/srv/data"})),
            "masters.volumes.a.mount",
            "not-supported",
        ),
        (pool(networks=["test-network"]), "pools.general.networks[0]", "conflict"),
        (pool(networks=["a", {"name": "a"}]), "pools.general.networks", "duplicate-name"),
        (pool(count=200, networks=[f"n{n}" for n in range(200)]), "pools.general.networks", "limit"),
        (pool(cloud_init_file="absent.yaml"), "pools.general.cloud_init_file", "no-file"),
        (pool(tags=["a/b"]), "pools.general.tags[0]", "bad-value"),
        (pool(tags=[str(n) for n in range(51)]), "pools.general.tags", "limit"),
        (kubespray(metadata={"ssh_user": "x"}), "metadata.ssh_user", "bad-value"),
        (kubespray(metadata={"a=b": "x"}), "metadata.a=b", "bad-value"),
        (admins(PUBLIC_KEY, "absent.pub"), "ssh.authorized_keys[1]", "no-file"),
        (admins(PUBLIC_KEY[:50]), "ssh.authorized_keys[0]", "bad-key"),
        (admins(PRIVATE), "ssh.authorized_keys[0]", "secret"),
        (admins(PRIVATE.replace("\n", " ")), "ssh.authorized_keys[0]", "secret"),
        (admins(*(f"{SECOND_KEY}{n}" for n in range(700))), "ssh.authorized_keys", "user-data-size"),
    ],
)
def test_a_bad_value_is_refused_by_its_line(content, key, check):
    (problem,) = problems(content)

    assert (problem.severity, problem.place.key, problem.check) == ("error", key, check)
    assert problem.line
    assert "c2VjcmV0" not in str(problem)


@pytest.mark.parametrize(
    ("content", "text", "check", "words"),
    [
        (admins("named"), PRIVATE, "secret", '"named" is a private key'),
        (admins("named"), f"{PUBLIC_KEY}\n\nnonsense\n", "bad-key", 'line 3 of "named"'),
        (admins("named"), "# Nobody\n", "bad-key", "holds no key"),
        (admins("named"), b"#\n\xe9", "encoding", '"named", line 2'),
        (pool(cloud_init_file="named"), "#cloud-config\na: 1\nb: c: d\n", "syntax", '"named", line 3'),
        (pool(cloud_init_file="named"), "#cloud-config\n- a\n", "syntax", "is a list"),
        (pool(cloud_init_file="named"), f"#!/bin/sh\n{PRIVATE}", "secret", "private key"),
        (pool(cloud_init_file="named"), "packages: [git]\n", "odd-user-data", "#cloud-config"),
        (pool(cloud_init_file="named"), "#!/bin/sh\n${TfToken[x]}", "reserved-text", "TfToken"),
        (pool(cloud_init_file="named"), "#" * 50_000, "user-data-size", "65,535"),
        (pool(cloud_init_file="named", cloud_init=OWN), OWN, "conflict", "`cloud_init` is set as well"),
        (with_edits(openshift(), ("masters.cloud_init_file", "named")), OWN, "not-supported", "Ignition"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_a_named_files_fault_is_told(tmp_path, content, text, check, words):
    (problem,) = problems(with_files(tmp_path, content, named=text))

    assert (problem.check, words in str(problem), bool(problem.line)) == (check, True, True)
    assert "c2VjcmV0" not in str(problem)


def test_a_pipe_is_no_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")

    assert [problem.check for problem in problems(write(tmp_path, admins("pipe")))] == ["no-file"]


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["plain", "notepad", "powershell"],
)
def test_a_file_gives_what_its_text_would(tmp_path, saved):
    restricted = f'from="203.0.113.0/24" {PUBLIC_KEY}'
    keys = f"# Admins\n{SECOND_KEY}\n\n  {restricted}"
    named = with_edits(admins("keys", SECOND_KEY), ("pools.general.cloud_init_file", "own"))

    server = synth(with_files(tmp_path, named, keys=saved(keys), own=saved(OWN))).servers[WORKER]

    inline = with_edits(admins(restricted, SECOND_KEY), ("pools.general.cloud_init", OWN))
    assert server["user_data"] == synth(inline).servers[WORKER]["user_data"]
    own, ours = email.message_from_string(server["user_data"]).get_payload()
    assert own.get_payload(decode=True).decode() == OWN
    assert yaml.safe_load(ours.get_payload()) == {"ssh_authorized_keys": [restricted, SECOND_KEY]}


def test_with_nothing_of_ours_the_file_is_sent_as_it_is(tmp_path):
    content = pool(cloud_init_file="own", overrides={2: {"cloud_init": "#!/bin/sh\n"}})

    servers = synth(with_files(tmp_path, content, own=OWN)).servers

    assert [servers[f"test-general-{n}"]["user_data"] for n in (1, 2)] == [OWN, "#!/bin/sh\n"]


def test_a_multipart_file_keeps_its_parts(tmp_path):
    head = 'Content-Type: multipart/mixed; boundary="b"\nMIME-Version: 1.0\n\n'
    own = head + "--b\nContent-Type: text/x-shellscript\n\n#!/bin/sh\n--b--\n"
    content = with_edits(admins(SECOND_KEY), ("pools.general.cloud_init_file", "own"))

    user_data = synth(with_files(tmp_path, content, own=own)).servers[WORKER]["user_data"]

    parts = [part for part in email.message_from_string(user_data).walk() if not part.is_multipart()]
    assert [part.get_content_type() for part in parts] == ["text/x-shellscript", "text/cloud-config"]


def test_an_edit_of_the_named_file_alone_is_synthesized(tmp_path):
    def text(own):
        return synthesized(
            load(with_files(tmp_path, pool(cloud_init_file="own"), own=own)), frozenset(), tmp_path
        )

    assert "#!/bin/first" in text("#!/bin/first")
    assert "#!/bin/second" in text("#!/bin/second")


@pytest.mark.parametrize("rke1", [None, True])
def test_rke_installs_only_once_the_volumes_are_mounted(rke1):
    volumes = {
        "b": {"size_gb": 1, "mount": "/var/lib/rancher/rke2"},
        "a": {"size_gb": 1, "mount": "/var/lib/rancher"},
    }
    content = with_edits(rke(rke1=rke1), ("masters.volumes", volumes))

    config = yaml.safe_load(user_data := synth(content).servers["test-master-1"]["user_data"])

    assert config["bootcmd"][0][5::2] == ["/var/lib/rancher", "/var/lib/rancher/rke2"]
    assert (config["runcmd"][-1] if rke1 else written_files(user_data)["boot.sh"]).startswith(
        "mountpoint -q /var/lib/rancher && mountpoint -q /var/lib/rancher/rke2 && "
    )


def test_a_group_and_a_member_add_to_the_clusters_marks_and_may_differ_on_the_config_drive():
    own = {"tags": "c", "metadata": {"team": "c"}, "config_drive": True}
    content = pool(tags="b", metadata={"pool": "b"}, config_drive=False, overrides={2: own})

    servers = synth(content | {"tags": "a", "metadata": {"team": "a"}, "config_drive": True}).servers

    assert [
        (each["tags"], each["metadata"]["team"], each["metadata"].get("pool"), each.get("config_drive"))
        for each in (servers[name] for name in ("test-master-1", WORKER, "test-general-2"))
    ] == [(["a"], "a", None, True), (["a", "b"], "a", "b", None), (["a", "b", "c"], "c", "b", True)]
