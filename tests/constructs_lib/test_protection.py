import pytest

from constructs_lib.consent import VARIABLE, Consent
from constructs_lib.openstack import Masters
from constructs_lib.protection import Protection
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
