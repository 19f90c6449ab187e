"""Releases of RKE2 from before the choice of an ingress controller."""

import pytest

from tests.stacks.rke.builders import rke
from tests.support.clusters import checks, problems


@pytest.mark.parametrize(
    ("old", "first"),
    [("26.15", "27.16"), ("27.15", "27.16"), ("28.11", "28.12"), ("29.0", "29.7"), ("30.2", "30.3")],
)
def test_the_first_release_with_the_option_is_named(old, first):
    (problem,) = problems(rke(rke2={"version": f"v1.{old}+rke2r2"}))
    assert (problem.severity, problem.check, problem.place.key) == ("warning", "old-rke2", "rke2.version")
    assert f"v1.{first}+rke2r1" in problem.fix
    assert checks(rke(rke2={"version": f"v1.{first}+rke2r1"})) == set()


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"ingress_controller": "ingress-nginx"}, set()),
        ({"ingress_controller": "none"}, {"old-rke2"}),
        ({"ingress_controller": "none", "disable": "rke2-ingress-nginx"}, set()),
        ({"version": "v1.31.0+rke2r1"}, set()),
    ],
)
def test_only_a_choice_that_the_release_would_ignore_is_reported(settings, expected):
    assert checks(rke(rke2={"version": "v1.28.3+rke2r1"} | settings)) == expected
