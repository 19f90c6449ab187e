"""`rke2.config`, manifests, registries, snapshots, the proxy and other sources: refusals, and the files."""

import hashlib
from dataclasses import replace

import pytest
import yaml

from constructs_lib.machine import Host, Machine, Role
from constructs_lib.rke.earlier_forms import earlier_forms
from constructs_lib.rke.rke2 import Rke2
from constructs_lib.server_marks import SETUP
from stacks.rke.shared_config import shared_config
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import converted, loaded, problems, synth, write
from tests.support.day_two import Deployed

SECRET = "hunter2"
CERTIFICATE = "-----BEGIN CERTIFICATE-----\nAA==\n-----END CERTIFICATE-----\n"
OBJECT = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: 'Grüße ${b}'}\n"
OWN_INGRESS = "apiVersion: helm.cattle.io/v1\nkind: HelmChartConfig\nmetadata: {name: rke2-traefik}\n"


def servers(**options):
    return {"config": {"servers": options}}


def login(password):
    return {"registries": {"configs": {"r.example": {"auth": {"username": "u", "password": password}}}}}


@pytest.mark.parametrize(
    ("rke2", "key", "check"),
    [
        *(
            (servers(**{key: SECRET}), f"config.servers.{key}", "conflict")
            for key in ("token", "server", "cni")
        ),
        ({"config": {"pools": {"service": {"node-ip+": "a"}}}}, "config.pools.service.node-ip+", "conflict"),
        ({"config": {"pools": {"gpu": {}}}}, "config.pools.gpu", "unknown-pool"),
        ({"config": {"all": {"kubelet-arg": {"max-pods": 1}}}}, "config.all.kubelet-arg", "bad-value"),
        ({"config": {"all": {"kubelet_arg": "a"}}}, "config.all.kubelet_arg", "bad-value"),
        (servers(**{"etcd-s3-secret-key": SECRET}), "config.servers.etcd-s3-secret-key", "secret"),
        (servers(**{"etcd-s3-proxy": f"http://u:{SECRET}@p"}), "config.servers.etcd-s3-proxy", "secret"),
        (servers(**{"cluster-domain": {"env": "TF_VAR_a"}}), "config.servers.cluster-domain", "bad-value"),
        (
            servers(**{"etcd-snapshot-retention": 1}) | {"snapshots": {}},
            "config.servers.etcd-snapshot-retention",
            "conflict",
        ),
        (login(SECRET), "registries.configs.r.example.auth.password", "bad-value"),
        (login({"env": "PASSWORD"}), "registries.configs.r.example.auth.password.env", "bad-value"),
        (login({"env": "TF_VAR_count"}), "registries.configs.r.example.auth.password.env", "bad-value"),
        ({"registries": {"configs": {"https://r": {}}}}, "registries.configs.https://r", "bad-value"),
        ({"proxy": f"http://u:{SECRET}@p:3128"}, "proxy.url", "bad-value"),
        ({"proxy": {"url": "http://p", "no_proxy": "a,b"}}, "proxy.no_proxy", "bad-value"),
        ({"proxy": f"http://u:1/{SECRET}@p:3128"}, "proxy.url", "bad-value"),
        (
            servers(**{"kube-apiserver-arg": f"a-secret={SECRET}"}),
            "config.servers.kube-apiserver-arg",
            "secret",
        ),
        (servers(**{"tls-san": "a", "tls-san+": "b"}), "config.servers.tls-san+", "conflict"),
        (
            servers(**{"etcd-disable-snapshots": True}) | {"snapshots": {}},
            "config.servers.etcd-disable-snapshots",
            "conflict",
        ),
        *(
            ({"snapshots": {"schedule": text}}, "snapshots.schedule", "bad-value")
            for text in ("daily", "0 24 * * *", "0 0 * * foo")
        ),
        ({"snapshots": {"s3": {"bucket": "b", "endpoint": "h/b"}}}, "snapshots.s3.endpoint", "bad-value"),
        (
            {"snapshots": {"s3": {"bucket": "b", "secret_key": SECRET}}},
            "snapshots.s3.secret_key",
            "bad-value",
        ),
        ({"source": {"artifacts": "mirror.example"}}, "source.artifacts", "bad-value"),
        ({"manifests": ["absent.yaml"]}, "manifests[0]", "no-file"),
    ],
)
def test_a_bad_value_is_refused_by_its_line(rke2, key, check):
    (problem,) = problems(rke(rke2=rke2))

    assert (problem.severity, problem.place.key, problem.check) == ("error", f"rke2.{key}", check)
    assert problem.line
    assert SECRET not in str(problem)


@pytest.mark.parametrize(
    ("files", "check", "words"),
    [
        ({"a.yaml": f"a: 1\nb: c: {SECRET}\n"}, "syntax", "line 2"),
        ({"a.yaml": "replicas: 3\n"}, "bad-value", "Kubernetes objects"),
        ({"a.yaml": f"{OBJECT}---\n{OBJECT.replace('ConfigMap', 'Secret')}"}, "secret", "holds a secret"),
        ({"a": OBJECT, "a.yaml": OBJECT}, "duplicate-name", '"a.yaml" already'),
        ({"rke2-multus.yaml": OBJECT}, "duplicate-name", "already"),
        ({"a.yaml": OBJECT + "#" * 25_000, "b.yaml": OBJECT + "#" * 25_000}, "user-data-size", "65,535"),
        ({"a.yaml": OWN_INGRESS}, "own-ingress-config", "select the node_type edge in it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_manifests_fault_is_told(tmp_path, files, check, words):
    for name, text in files.items():
        write(tmp_path, text, name)

    (problem,) = problems(write(tmp_path, rke(rke2={"manifests": list(files)})))

    assert (problem.check, words in str(problem)) == (check, True)
    assert problem.place.key.startswith("rke2.manifests")
    assert SECRET not in str(problem)


EVERYTHING = {
    "config": {
        "all": {"kubelet-arg": ["max-pods=200"], "selinux": True},
        "servers": {"tls-san": ["k.example"], "write-kubeconfig-mode": "0640"},
        "agents": {"kubelet-arg+": ["v=2"]},
        "pools": {"edges": {"node-taint": "a=b:NoSchedule"}},
    },
    "manifests": ["own.yaml", "ingress.yml"],
    "registries": {
        "mirrors": {"docker.io": {"endpoint": "https://r.example"}, "*": None},
        "configs": {
            "r.example": {"auth": {"password": {"env": "TF_VAR_pull"}}, "tls": {"ca_file": "ca.crt"}}
        },
    },
    "snapshots": {
        "schedule": "05,35 */6 * * Mon-Fri",
        "keep": 9,
        "s3": {"bucket": "b", "endpoint": "http://s3.example:9000/"},
    },
    "proxy": {"url": "http://p.example:3128", "no_proxy": ".example"},
    "source": {"installer": "/opt/my rke2/install.sh", "artifacts": "https://m.example/rke2/"},
}


@pytest.fixture
def everything(tmp_path):
    for name, text in {"own.yaml": OBJECT, "ingress.yml": OWN_INGRESS, "ca.crt": CERTIFICATE}.items():
        write(tmp_path, text, name)
    return write(tmp_path, rke(rke2=EVERYTHING, accept="own-ingress-config"))


def test_each_node_gets_its_own_files(everything):
    stack = synth(everything)
    master, worker, edge = (
        written_files(stack.servers[f"test-{name}-1"]["user_data"].replace('${"$"}', "$"))
        for name in ("master", "service", "edge")
    )

    def options(files):
        return [yaml.safe_load(files[name]) for name in sorted(files) if name.startswith("6")]

    shared = {"kubelet-arg": ["max-pods=200"], "selinux": "true"}
    assert options(master) == [shared, {"tls-san+": ["k.example"], "write-kubeconfig-mode": "0640"}]
    assert options(worker) == [shared, {"kubelet-arg+": ["v=2"]}]
    assert options(edge) == [*options(worker), {"node-taint+": "a=b:NoSchedule"}]
    assert master.keys() - worker.keys() == {"56-snapshots.yaml", "own.yaml", "ingress.yml", "rke2-server"}
    assert (master["own.yaml"], worker["registry-0-ca.pem"]) == (OBJECT, CERTIFICATE)
    assert yaml.safe_load(master["56-snapshots.yaml"]) == {
        "etcd-snapshot-schedule-cron": "05,35 */6 * * Mon-Fri",
        "etcd-snapshot-retention": 9,
        "etcd-s3": True,
        "etcd-s3-endpoint": "s3.example:9000",
        "etcd-s3-insecure": True,
        "etcd-s3-bucket": "b",
        "etcd-s3-folder": "test",
        "etcd-s3-retention": 9,
        "etcd-s3-access-key": "${local.secret_text_snapshots_access_key}",
        "etcd-s3-secret-key": "${local.secret_text_snapshots_secret_key}",
    }
    assert yaml.safe_load(worker["registries.yaml"])["mirrors"] == {
        "docker.io": {"endpoint": ["https://r.example"]},
        "*": {},
    }
    assert 'NO_PROXY="localhost,127.0.0.0/8,169.254.169.254,10.0.0.0/24,.example"' in worker["rke2-agent"]
    assert "EnvironmentFile=-/etc/default/rke2-agent\n" in worker["kubestacks-rke2.service"]


def test_convert_keeps_it(everything):
    again = write(everything.parent, converted(everything, everything.name), "again.yaml")

    assert loaded(again).settings == loaded(everything).settings


def test_only_the_nodes_that_an_edit_is_for_get_another_mark():
    def marks(rke2):
        built = synth(rke(rke2=rke2)).servers
        return {name for name, server in built.items() if SETUP in server["metadata"]}

    assert marks({}) == set()
    assert marks({"snapshots": {}}) == {"test-master-1", "test-master-2", "test-master-3"}
    assert marks({"config": {"pools": {"service": {"debug": True}}}}) == {"test-service-1"}


def test_a_default_that_is_written_out_is_no_change_of_what_servers_share():
    def pinned(**options):
        return shared_config(loaded(rke(rke2=servers(**options))).settings)

    assert pinned() == pinned(
        **{"disable-kube-proxy": "No", "cluster-domain": "cluster.local", "debug": True}
    )
    assert pinned() != pinned(**{"disable-kube-proxy": True})


def test_the_plan_says_what_the_servers_must_agree_on():
    (step,) = Deployed(rke()).printed(rke(), repinned={"rke2-config": ["cluster-domain"]})

    assert step.startswith("before: stop rke2-server on test-master-1, ")
    assert "the new cluster-domain" in step
    assert (
        Deployed(rke())
        .printed(rke(), repinned={"rke2-config": ["cni"]})[0]
        .startswith("before: put cni back")
    )


# What the provider keeps of the user data that 45c4996 gave these hosts.
RELEASED = [
    "c88f4916ece953e0516c78ccf46ec990da16bd3d",
    "b608cc267926fd3ad710e1e685827e110e4437a2",
    "f29f68a6cc08ef6c0c6a6a33b01d7576750710ea",
]


def test_a_node_of_the_first_release_differs_only_after_an_edit():
    shapes = [("m-1", Role.MASTER, None), ("m-2", Role.MASTER, None), ("e-1", Role.NODE, "#!/bin/sh\ntrue\n")]
    hosts = [
        Host(
            name=name,
            roles=frozenset([role]),
            machine=Machine("f", user_data=own),
            private_ip=f"10.0.0.{last}",
            public_ip=None,
        )
        for last, (name, role, own) in enumerate(shapes, 1)
    ]
    today = Rke2(
        version="v1.35.7+rke2r1",
        servers=hosts[:2],
        server_token="s",
        agent_token="a",
        api_addresses=["x"],
        server_options={"cni": "canal"},
        server_files=[],
        if_dual_stack=lambda _: "",
        first_server_rounds="forever",
    )

    def matches(rke2):
        forms = (earlier_forms(rke2.user_data(host, proxies_api=host.name == "e-1")) for host in hosts)
        return [
            old in {hashlib.sha1(text.encode()).hexdigest() for text in each}
            for old, each in zip(RELEASED, forms, strict=True)
        ]

    assert matches(today) == [True] * 3
    assert matches(replace(today, version="v1.36.0+rke2r1")) == [False] * 3
