"""What `kubestacks status` says before it has asked any cloud."""

from tests.support.clusters import ROOT, kubespray
from tests.support.servers import server, write_state
from tests.support.workspace import Workspace


def refusal(workspace, content):
    workspace.write(content)
    result = workspace.kubestacks("status", "--json", status=1)
    assert result.stdout == ""
    return result.stderr


def test_nothing_is_deployed(tmp_path):
    assert "not deployed yet; run `kubestacks deploy " in refusal(Workspace(tmp_path), kubespray())


def test_a_cluster_on_another_cloud_is_sent_to_plan(tmp_path):
    (file,) = (ROOT / "tests/scenarios").glob("openshift-equinix-installed.*")
    workspace = Workspace(tmp_path, name=file.name)

    assert "`kubestacks plan " in refusal(workspace, file.read_text())


def test_credentials_are_missing(tmp_path):
    write_state(workspace := Workspace(tmp_path), [], [server("test-master-1")])

    assert "no OpenStack credentials" in refusal(workspace, kubespray())
