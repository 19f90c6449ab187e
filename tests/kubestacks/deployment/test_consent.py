"""Names that --allow-destroy is given in vain."""

import json
from types import SimpleNamespace

import pytest

from constructs_lib.terraform.guard_names import GUARD
from kubestacks.deployment.consent import warn_of_idle_consent
from kubestacks.terraform.configuration import configuration_of
from stacks.loader import load
from tests.support.clusters import kubespray, write


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    cluster = load(write(tmp_path_factory.mktemp("consent"), kubespray()))
    guard = {"type": "terraform_data", "name": GUARD, "instances": [{"index_key": "old-data:volume"}]}
    cluster.local_state.write_text(json.dumps({"version": 4, "resources": [guard]}))
    configuration = configuration_of(cluster)
    return SimpleNamespace(cluster=cluster, configuration=lambda _: configuration)


def test_what_the_file_or_the_state_protects_draws_no_warning(workspace, capsys):
    warn_of_idle_consent(workspace, frozenset({"all", "test-master-1", "test-master-1:etcd", "old-data"}))

    assert capsys.readouterr().err == ""


def test_a_name_that_matches_nothing_draws_a_warning_with_the_nearest(workspace, capsys):
    warn_of_idle_consent(workspace, frozenset({"test-master-1", "test-mastr-2"}))

    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith('warning: --allow-destroy "test-mastr-2" names nothing that is protected; ')
    assert "test-master-2" in line
