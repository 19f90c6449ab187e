"""Every fenced block of the manual has its test here, or the reason why it has none.

A row is the block's section and language. YAML needs no row, as `test_docs_examples.py` loads all of it.
"""

import ast
import configparser
import subprocess
from collections import Counter

import pytest

from tests.support.clusters import ROOT
from tests.support.manual import PAGES, blocks, blocks_of, name_of

COMMANDS = "kubestacks/commands"
# The test takes the block from the page, and runs it or compares it with real output.
AS_WRITTEN = {
    "test_docs_lab.py::test_a_first_cluster_is_deployed_changed_and_destroyed": [
        "README.md#a-cluster text",
        "docs/start.md#describe-the-cluster sh",
        "docs/start.md#deploy sh",
        "docs/start.md#deploy text",
        "docs/start.md#change-it sh",
        "docs/start.md#destroy-it sh",
        "docs/day-two.md#kubestacks-plan text",
        "docs/kubespray.md#run-kubespray sh",
        "docs/status.md#kubestacks-status text",
        "docs/status.md#json sh",
    ],
    "test_docs_examples.py::test_the_constructs_example_runs": ["docs/constructs.md#constructs python"],
    "test_docs_examples.py::test_the_diagram_is_the_first_clusters": ["docs/commands.md#diagrams mermaid"],
    "test_docs_examples.py::test_bash_takes_the_completion": ["docs/commands.md#shell-completion sh"],
    "test_docs_examples.py::test_check_reports_as_shown": ["docs/cluster-files.md#checks text"],
    "test_docs_examples.py::test_a_roll_is_laid_out_as_shown": ["docs/roll.md#rolling-servers text"],
    "test_docs_examples.py::test_a_tfvars_file_is_converted_in_place": [
        "docs/from-kubespray.md#coming-from-kubesprays-terraform sh"
    ],
    "test_docs_examples.py::test_an_override_is_converted_alone": [
        "docs/from-landing-zone.md#from-ibms-landing-zone sh"
    ],
    "stacks/config/test_bases.py::test_the_manuals_example_merges": ["docs/cluster-files.md#bases text"],
    "stacks/test_extension.py::test_the_manuals_example_deploys_and_every_command_sees_it": [
        "docs/extending.md#extending-a-cluster-in-python python"
    ],
}
# The block is parsed, and the test takes its main steps, on files of its own.
ALIKE = {
    "test_install.py::test_every_kind_synthesizes_both_ways": ["docs/start.md#install-kubestacks sh"],
    "test_quick_cluster.py::test_a_rolling_replacement_never_breaks_the_budget": [
        "docs/development.md#a-quick-cluster python"
    ],
    "kubestacks/test_team.py::test_from_pull_request_to_tear_down": ["docs/deploy.md#saved-plans sh"],
    f"{COMMANDS}/test_install_on_loopback.py::test_from_empty_servers_to_a_cluster_that_grows": [
        "README.md#a-cluster sh",
        "docs/start.md#install-kubernetes sh",
        "docs/install.md#installing-kubernetes sh",
        "docs/install.md#any-other-playbook sh",
    ],
    f"{COMMANDS}/test_install_on_loopback.py::test_on_rke2_it_waits_and_names_the_nodes_that_are_not_ready": [
        "docs/rke.md#deploy sh"
    ],
    f"{COMMANDS}/test_deploy.py::test_consent_is_by_name_and_never_from_the_environment": [
        "docs/day-two.md#protection sh"
    ],
    f"{COMMANDS}/test_init.py::test_the_snapshot_test_passes_after_a_move_and_shows_an_edit": [
        "docs/extending.md#snapshot-tests sh"
    ],
    f"{COMMANDS}/test_init_ci.py::test_actionlint_finds_nothing": ["docs/ci.md#ci sh"],
    f"{COMMANDS}/test_ssh.py::test_input_words_and_exit_status_pass_through": [
        "docs/status.md#kubestacks-ssh sh"
    ],
    "kubestacks/rolling/test_rke2.py"
    "::test_three_masters_and_four_workers_take_a_new_image_while_the_cluster_serves": [
        "docs/roll.md#rolling-servers sh"
    ],
    "stacks/base/test_state_backends.py::test_the_steps_to_migrate_work_as_printed": [
        "docs/state.md#moving-the-state sh"
    ],
    "stacks/ibm/test_day_two.py::test_kubeconfig_has_each_cluster_and_install_delivers_the_bounds": [
        "docs/ibm.md#deploy sh"
    ],
    "stacks/ibm/test_day_two.py::test_the_new_resources_validate_and_evaluate": [
        "docs/development.md#generated-bindings-and-stand-in-providers python"
    ],
    "stacks/kubespray/test_day_two.py"
    "::test_dropping_etcd_and_destroying_fail_without_consent_and_work_with_it": [
        "docs/deploy.md#with-the-cdktf-cli sh"
    ],
    "stacks/kubespray/test_deploy_tfvars.py"
    "::test_every_role_deploys_and_converges_and_converting_changes_nothing": [
        "docs/from-kubespray.md#coming-from-kubesprays-terraform sh"
    ],
    "stacks/openshift/test_deploy.py::test_both_phases": [
        "docs/openshift.md#phase-one-bootstrap sh",
        "docs/openshift.md#phase-two-without-the-bootstrap sh",
    ],
    "stacks/openstack/test_cloud_provider_lab.py"
    "::test_a_running_kubespray_cluster_turns_it_on_and_then_brings_its_own_credential": [
        "docs/cloud-provider.md#the-credential sh"
    ],
}
NOT_RUN = {
    "It sets up what the tests run in": [
        "README.md#kubestacks sh",
        "docs/start.md#install-kubestacks sh",
        "docs/start.md#choose-a-cloud sh",
        "docs/development.md#what-set-up-installs python",
        "docs/development.md#the-lab sh",
    ],
    "It needs the internet": ["docs/start.md#install-kubernetes sh"],
    "It needs the reader's secrets": ["examples/README.md#examples sh"],
    "It needs booted nodes of OpenShift or RKE2": [
        "docs/openshift.md#if-the-bootstrap-hangs sh",
        "docs/openshift-storage.md#storage ini",
        "docs/openshift-storage.md#storage sh",
        "docs/openshift-storage.md#the-registry sh",
        "docs/rke2.md#restoring-when-every-master-is-lost sh",
    ],
    "It is a drawing": [
        "docs/architecture.md#the-tree text",
        "docs/architecture.md#data-flow text",
        "docs/development.md#guests text",
    ],
}


def test_every_block_has_one_row():
    rows = Counter(row for table in (AS_WRITTEN, ALIKE, NOT_RUN) for rows in table.values() for row in rows)
    found = Counter(
        f"{block.place} {block.language}"
        for page in PAGES
        for block in blocks_of(page)
        if block.language != "yaml"
    )
    assert not found - rows, "test these blocks, and give each a row"
    assert not rows - found, "these rows have no block"


def test_the_named_tests_exist():
    named = (test.split("::") for test in AS_WRITTEN | ALIKE)
    assert [name for file, name in named if f"def {name}(" not in (ROOT / "tests" / file).read_text()] == []


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_block_parses(page):
    for text in blocks(page, "python"):
        ast.parse(text)
    for text in blocks(page, "ini"):
        configparser.ConfigParser().read_string(text)
    for text in blocks(page, "sh"):
        assert subprocess.run(["bash", "-n"], input=text, text=True, check=False).returncode == 0, text
