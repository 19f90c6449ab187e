import pytest

from stacks.config.problems import Severity
from tests.stacks.ibm.builders import ibm, iks, roks
from tests.support.clusters import loaded, problems


def with_subnet(**subnet):
    return ibm(
        {"c": iks(subnets="s")}, vpcs={"v": {"subnets": {"s": {"zone": 1, "cidr": "10.0.0.0/24"} | subnet}}}
    )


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
