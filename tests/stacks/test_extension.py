"""`extend:`, under every command that synthesizes."""

import json
import sys
import textwrap

import pytest

from stacks.app import synthesize
from stacks.config.problems import UserError
from stacks.loader import load
from tests.stacks.ibm.builders import ibm, iks
from tests.stacks.openshift.builders import openshift
from tests.stacks.rke.builders import rke
from tests.support.clusters import OFFICE, ROOT, checks, kubespray, problems, synth, write
from tests.support.workspace import Workspace, plain
from tests.test_docs import blocks

(MANUAL,) = blocks(ROOT / "docs/extending.md", "python")
IMPORTS = """\
from pathlib import Path
import cdktf
from constructs_lib.machine import Machine
from constructs_lib.traffic import Cidr, Port
def extend(stack):
"""


def extended(folder, body, cluster=None):
    write(folder, IMPORTS + textwrap.indent(textwrap.dedent(body), "    "), "extras.py")
    return write(folder, (cluster or kubespray()) | {"extend": "extras.py"})


def refusal(file):
    with pytest.raises(UserError) as caught:
        synth(file)
    return str(caught.value)


@pytest.mark.parametrize("cluster", [kubespray, rke, openshift])
def test_a_stack_on_openstack_hands_out_its_parts(tmp_path, cluster):
    pools = {"web": {"count": 2, "flavor": "f", "prefix": "w"}, "none": {"count": 0, "flavor": "f"}}
    body = """
        stack.masters.connections.allow_from(Cidr("192.0.2.0/24"), Port.tcp(9100))
        stack.output("pools", {key: [host.name for host in pool.hosts] for key, pool in stack.pools.items()})
        stack.output("masters", [len(stack.masters), stack.masters.hosts[0].name])
        stack.output("hosts", [host.name for host in stack.hosts])
        stack.output("site", [stack.site.cluster, stack.settings.name, stack.balancer is not None])
    """
    result = synth(extended(tmp_path, body, cluster(pools=pools)))

    assert result.outputs["pools"] == {"web": ["test-w-1", "test-w-2"], "none": []}
    assert result.outputs["masters"] == [1, "test-master-1"]
    assert set(result.outputs["hosts"]) == set(result.servers)
    assert result.outputs["site"] == ["test", "test", cluster is openshift]
    assert "test-k8s-master_tcp_9100_from_192-0-2-0_24" in result.rules


def test_a_stack_on_ibm_hands_out_its_parts(tmp_path):
    body = """
        zone = stack.subnets["v"]["z-2"].zone
        stack.output("parts", [stack.account.region, stack.vpcs["v"].name, stack.clusters["c"].name, zone])
    """
    outputs = synth(extended(tmp_path, body, ibm({"c": iks()}))).outputs
    assert outputs["parts"] == ["us-south", "t-v", "t-c", "us-south-2"]


def test_an_added_server_has_the_files_defaults_and_is_in_no_inventory(tmp_path):
    body = """
        from constructs_lib.openstack import MachineGroup
        MachineGroup(stack, "vpn", site=stack.site, machine=Machine("m1.tiny"), members=["2"])
    """
    result = synth(extended(tmp_path, body))

    server = result.servers["test-vpn-2"]
    assert (result.follow(server["image_id"])["name"], server["availability_zone"]) == ("ubuntu-24.04", "az2")
    assert "test-vpn-2" not in json.dumps(result.outputs["inventory"])


def test_an_extension_that_adds_nothing_changes_nothing(tmp_path):
    assert synth(extended(tmp_path, "stack.pools")).text == synth(kubespray()).text


def test_a_list_runs_in_order_and_can_import_its_neighbours(tmp_path):
    (tmp_path / "more").mkdir()
    write(tmp_path, "WORD = 'second'", "more/neighbour_of_b.py")
    write(tmp_path, "def extend(stack):\n\tstack.seen = ['first']\r\n".encode("utf-8-sig"), "a.py")
    second = "from neighbour_of_b import WORD\ndef extend(stack): stack.output('seen', [*stack.seen, WORD])"
    write(tmp_path, second, "more/b.py")

    result = synth(write(tmp_path, kubespray(extend=["a.py", "more/b.py"])))

    assert result.outputs["seen"] == ["first", "second"]
    assert str(tmp_path / "more") not in sys.path


def test_a_missing_file_is_an_error_of_the_cluster_file():
    (problem,) = problems(kubespray(extend="extra.py"))
    assert (problem.check, problem.place.key, problem.cause) == (
        "no-file",
        "extend",
        'there is no file "extra.py"',
    )
    assert problem.line


def test_checking_runs_nothing(tmp_path):
    file = extended(tmp_path, "pass")
    write(tmp_path, "raise SystemExit", "extras.py")
    assert checks(file) == set()


def test_a_missing_function_is_named(tmp_path):
    file = extended(tmp_path, "pass")
    write(tmp_path, "def extends(stack): pass", "extras.py")
    assert '"extras.py" has no plain function `extend` of one argument; add `def extend(stack):`' in refusal(
        file
    )


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("stack.pools['gneral']", "KeyError: 'gneral'"),
        ("raise SystemExit(0)", "SystemExit: 0"),
        ("Cidr('nowhere')", 'ValueError: "nowhere" is not an address range; write one like 203.0.113.0/24'),
        ("stack.masters.connections.allow_from('10.0.0.0/8', 80)", 'write Cidr("...") and Port.tcp(...)'),
        ("stack.output('router_id', 1)", 'has an output "router_id" already'),
        ("cdktf.TerraformOutput(stack, 'x', value=1, description=2)", "TypeError"),
        ("if", "SyntaxError"),
    ],
)
def test_a_fault_shows_the_users_frames_alone(tmp_path, body, ending):
    message = refusal(extended(tmp_path, body))

    assert [line.strip().partition(", in")[0] for line in message.splitlines() if 'File "' in line] == [
        f'File "{tmp_path}/extras.py", line 6'
    ]
    assert ending in message


def test_a_resource_of_the_provider_cannot_take_one_of_our_addresses(tmp_path):
    body = """
        from cdktf_cdktf_provider_openstack.networking_network_v2 import NetworkingNetworkV2
        NetworkingNetworkV2(stack, "test", name="second")
    """
    assert "cluster/network/network and cluster/test would both be" in refusal(extended(tmp_path, body))


@pytest.mark.parametrize(
    "body", ["1 / 0", "from imports.rke.cluster import Cluster; Cluster(stack, 'without-provider')"]
)
def test_a_fault_in_one_stack_leaves_every_file_as_it_was(tmp_path, body):
    extended(tmp_path, body)
    write(tmp_path, kubespray(name="first"), "a.yaml")
    variables = {"KUBESTACKS_CLUSTERS": str(tmp_path), "CDKTF_OUTDIR": "out"}

    result = Workspace(tmp_path).run(sys.executable, ROOT / "main.py", status=1, **variables)

    assert "cluster.yaml: an extension failed" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.lab
def test_the_manuals_example_deploys_and_every_command_sees_it(cloud, tmp_path):
    workspace = Workspace(tmp_path, cloud.environment)
    cluster = kubespray(
        masters={"flavor": "m1.medium"},
        pools={"general": {"flavor": "m1.small"}},
        api={"load_balancer": True, "allow_from": OFFICE},
    )
    workspace.apply(cluster)
    (tmp_path / "module").mkdir()
    write(tmp_path, 'resource "terraform_data" "own" {}', "module/main.tf")
    module = """
        print("a word from the extension")
        at = cdktf.TerraformAsset(stack, "asset", path=str(Path(__file__).with_name("module"))).path
        cdktf.TerraformHclModule(stack, "own", source=f"./{at}", skip_asset_creation_from_local_modules=True)
    """
    extended(tmp_path, module)
    write(tmp_path, MANUAL, "manual.py")
    workspace.write(cluster | {"extend": ["manual.py", "extras.py"]})

    changes = json.loads(workspace.kubestacks("plan", "--json", status=2).stdout)["changes"]
    assert {"test-registry", "http-listener", "test-pool-general"} <= {change["name"] for change in changes}
    workspace.kubestacks("preflight")
    workspace.cdktf("deploy")

    assert cloud.containers() == {"test-registry"}
    assert cloud.balanced()[80] == {cloud.fixed_ips()["test-general-1"]}
    workspace.kubestacks("plan")
    workspace.kubestacks("synth")
    workspace.terraform("plan", "-detailed-exitcode")

    workspace.write(cluster)
    assert "--allow-destroy test-registry" in plain(workspace.kubestacks("plan", status=3))
    workspace.write(cluster | {"extend": "manual.py"})
    workspace.destroy()
    assert cloud.contents() == {}


@pytest.mark.parametrize(
    "text", ["async def extend(stack): ...", "def extend(): ...", "def extend(stack): yield"]
)
def test_a_function_that_would_not_run_is_refused(tmp_path, text):
    write(tmp_path, text, "extras.py")

    assert "no plain function `extend`" in refusal(write(tmp_path, kubespray(extend="extras.py")))


def test_each_cluster_imports_the_modules_beside_its_own_extension(tmp_path):
    def helped(name):
        (tmp_path / name).mkdir()
        write(tmp_path / name, f"VALUE = {name!r}", "helpers.py")
        return synth(extended(tmp_path / name, "import helpers; stack.output('value', helpers.VALUE)"))

    assert [helped(name).outputs["value"] for name in "ab"] == ["a", "b"]


def test_the_cdktf_cli_knows_outputs_by_their_plain_names(tmp_path):
    file = extended(tmp_path, "cdktf.TerraformLocal(stack, 'mine', 1); stack.output('mine', 1)")
    (written,) = synthesize([load(file)], tmp_path / "out")
    stack = json.loads(written.read_bytes())

    assert stack["//"]["outputs"] == {"cluster": {name: name for name in stack["output"]}}


def test_an_extension_sees_the_projects_context_without_the_cdktf_cli(tmp_path):
    write(tmp_path, json.dumps({"context": {"stage": "prod"}}), "cdktf.json")
    file = extended(tmp_path, "stack.output('stage', stack.node.try_get_context('stage'))")

    assert synth(file).outputs["stage"] == "prod"
