import pytest

from stacks.config.problems import Severity
from tests.stacks.ibm.builders import ibm, iks, roks
from tests.support.clusters import checks, loaded, problems, with_edits


def with_subnet(**subnet):
    return ibm(
        {"c": iks(subnets="s")}, vpcs={"v": {"subnets": {"s": {"zone": 1, "cidr": "10.0.0.0/24"} | subnet}}}
    )


def with_acl(*rules):
    named = [{"name": f"r{number}", "direction": "inbound"} | rule for number, rule in enumerate(rules)]
    return with_edits(with_subnet(acl="a"), ("vpcs.v.acls.a", named))


def with_groups(groups, **cluster):
    return with_edits(ibm({"c": iks(**cluster)}), ("vpcs.v.security_groups", groups))


OUT, HTTPS = {"direction": "outbound"}, {"direction": "inbound", "remote": "10.0.0.0/8", "port_min": 443}
OVERLAPPING = {
    "v": {"subnets": {"z-1": {"zone": 1, "cidr": "10.0.0.0/16"}, "z-2": {"zone": 2, "cidr": "10.0.1.0/24"}}}
}
REFUSED = [
    *(
        ("unknown-reference", ibm({"c": roks(**{key: "typo"})}))
        for key in ("vpc", "object_storage", "secrets_key", "resource_group")
    ),
    ("unknown-reference", ibm({"c": iks(pools={"p": {"flavor": "f", "subnets": "z"}})})),
    ("unknown-reference", with_subnet(acl="typo")),
    ("bad-name", ibm({"c" * 34: iks()})),
    ("bad-name", ibm({"c": iks()}, name="A")),
    ("bad-value", ibm({"c": iks(type="k8s")})),
    ("bad-value", ibm({"c": iks(version="4.21")})),
    ("bad-value", ibm({"c": iks(access_tags="no-colon")})),
    ("missing-key", ibm({"c": roks(object_storage=None)})),
    ("too-few-workers", ibm({"c": roks(subnets="z-1")})),
    ("duplicate-zone", ibm({"c": iks(subnets=["z-1", "z-10"])})),
    ("duplicate-zone", ibm({"c": iks(subnets=["z-1", "z-1"])})),
    ("duplicate-name", ibm({"c": iks(pools={"default": {"flavor": "f"}})})),
    ("overlapping-ranges", ibm({"c": iks()}, vpcs=OVERLAPPING)),
    ("overlapping-ranges", ibm({"c": iks(pod_subnet="172.21.0.0/18")})),
    ("reserved-range", ibm({"c": iks(service_subnet="10.9.0.0/16")})),
    ("reserved-range", with_subnet(cidr="172.16.0.0/24")),
    ("subnet-too-small", ibm({"c": iks(pod_subnet="172.17.0.0/24")})),
    ("bad-value", with_acl({"protocol": "all"})),
    ("bad-value", with_acl({"protocol": "tcp", "port_min": 9, "port_max": 8})),
    ("conflict", with_acl({"port_min": 22})),
    ("conflict", with_groups({"g": {"rules": [HTTPS | {"protocol": "any"}]}})),
    ("conflict", with_groups({"g": {"existing": True}})),
    ("unknown-reference", with_groups({}, security_groups="g")),
    (
        "limit",
        with_groups(
            {key: {} for key in "abcde"},
            security_groups=["a"],
            pools={"p": {"flavor": "f", "security_groups": [*"bcde"]}},
        ),
    ),
    ("duplicate-taint", ibm({"c": iks(taints=["a=b:NoSchedule", "a=b:NoExecute"])})),
    ("reserved-label", ibm({"c": iks(labels={"k8s.io/tier": "a"})})),
    ("too-few-workers", ibm({"c": iks(workers_per_zone=0)})),
    ("too-few-workers", ibm({"c": iks(autoscale={"min": 0, "max": 2})})),
    ("bad-value", ibm({"c": iks(autoscale={"min": 3, "max": 2})})),
    ("missing-key", ibm({"c": iks(addons={"a": ""}, addon_options={"a": {"b": "c"}})})),
    ("conflict", ibm({"c": iks(addons={"a": "1"}, addon_options={"a": {"b": "c"}}, manage_all_addons=True)})),
    ("no-gateway", with_subnet(public_gateway=True)),
    ("standard-key", ibm({"c": iks(secrets_key="k")}, kms={"name": "n", "keys": {"k": {"root_key": False}}})),
]


@pytest.mark.parametrize(("check", "settings"), REFUSED)
def test_refused(check, settings):
    (problem,) = (p for p in problems(settings) if p.severity is not Severity.WARNING)

    assert problem.check == check
    assert problem.line


def test_tables_that_age_only_warn():
    settings = ibm(
        {
            "old": roks(version="4.9", operating_system="RHCOS"),
            "new": roks(version="5.0", pod_subnet="0.0.0.0/18"),
        }
    )

    assert {warning.check for warning in loaded(settings).warnings} == {"old-version", "unknown-system"}


def test_the_autoscaler_alone_scales_nothing():
    (problem,) = problems(ibm({"c": iks(addons={"cluster-autoscaler": ""})}))

    assert (problem.severity, problem.check) == (Severity.WARNING, "no-effect")


@pytest.mark.parametrize(
    ("rules", "blocks"),
    [
        ([], True),
        ([{"protocol": "tcp", "port_min": 443, "port_max": 443}], True),
        ([{}, OUT | {"destination": "161.26.0.0/16"}], True),
        ([{}, OUT | {"protocol": "udp"}], True),
        ([{"destination": "10.9.0.0/24"}, OUT], True),
        ([{"action": "deny", "source": "160.0.0.0/4"}, {}, OUT], True),
        ([{"action": "deny", "protocol": "tcp", "port_min": 22, "port_max": 22}, {}, OUT], False),
        ([{"action": "deny", "source": "198.51.100.0/24"}, {}, OUT, {"action": "deny"}], False),
    ],
)
def test_an_acl_that_cuts_workers_off_from_ibm_is_a_warning(rules, blocks):
    assert checks(with_acl(*rules)) == ({"acl-blocks-workers"} if blocks else set())
