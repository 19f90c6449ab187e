"""`kubestacks preflight`, against the lab."""

import re
import socket

import pytest
import yaml

from tests.support.clusters import PUBLIC_KEY, kubespray, tfvars
from tests.support.workspace import Workspace


def preflight(workspace, content, status):
    workspace.write(content)
    result = workspace.kubestacks("preflight", status=status)
    print(result.stdout)
    return result.stdout


def quotas(output):
    """As {quota: (need, free)}."""
    rows = (re.split(r" {2,}", row.strip()) for row in output.partition("\n\n")[0].splitlines()[1:])
    return {label: (need, free) for label, need, free, *_ in rows}


def findings(workspace, output):
    """As (check, the text of the file's line)."""
    lines = workspace.file.read_text().splitlines()
    found = re.findall(r"line (\d+) .*\[([a-z-]+)\]$", output, re.MULTILINE)
    return [(check, lines[int(line) - 1].strip()) for line, check in found]


def refusal(folder, environment):
    workspace = Workspace(folder, environment)
    workspace.write(kubespray())
    result = workspace.kubestacks("preflight", status=1)
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.lab
def test_a_sound_file_passes_with_credentials_from_clouds_yaml(cloud, tmp_path):
    (tmp_path / "clouds.yaml").write_text(yaml.safe_dump({"clouds": {"lab": {"auth": cloud.auth}}}))
    workspace = Workspace(tmp_path, {"OS_CLOUD": "lab", "OS_PASSWORD": cloud.environment["OS_PASSWORD"]})
    masters = {"count": 3, "flavor_id": "3", "root_volume_gb": 30, "root_volume_type": "ssd"}

    output = preflight(workspace, kubespray(masters=masters, api={"load_balancer": True}), 0)

    table = quotas(output)
    assert [table[key][0] for key in ("instances", "cores", "gigabytes", "ports")] == ["6", "9", "90", "9"]
    assert table["load balancers"] == ("1", "unlimited")
    assert output.endswith("no problems\n")
    assert cloud.contents() == {}


@pytest.mark.lab
def test_every_fault_is_told_at_once_and_once_with_its_line(cloud, tmp_path):
    cloud.admin.compute.put(f"/os-quota-sets/{cloud.project.id}", json={"quota_set": {"instances": 4}})
    network, _ = (cloud.api.network.create_network(name="twin") for _ in range(2))
    port = cloud.api.network.create_port(name="test-master-1", network_id=network.id)
    workspace = Workspace(tmp_path, cloud.environment)
    content = kubespray(
        image="ubuntu-24.4",
        zones=["nova", "az2", "az9"],
        network={"external": "public", "floating_ip_pool": "twin"},
        ssh={"public_key": "missing.pub", "allow_from": ["203.0.113.0/24"]},
        bastion={"flavor": "m1.small", "floating_ip": "198.18.255.250"},
        masters={"count": 3, "flavor": "m1.tiny"},
        pools={"general": {"count": 6, "flavor": "m1.smal", "volumes": {"a": {"size_gb": 1, "type": "sdd"}}}},
        api={"load_balancer": {"provider": "ovn"}},
    )

    output = preflight(workspace, content, 1)

    assert findings(workspace, output) == [
        ("unknown-image", "image: ubuntu-24.4"),
        ("unknown-zone", "- az9"),
        ("ambiguous-network", "floating_ip_pool: twin"),
        ("key-file", "public_key: missing.pub"),
        ("unknown-floating-ip", "floating_ip: 198.18.255.250"),
        ("small-flavor", "flavor: m1.tiny"),  # Its RAM,
        ("small-flavor", "flavor: m1.tiny"),  # and its vCPUs.
        ("unknown-flavor", "flavor: m1.smal"),
        ("unknown-volume-type", "type: sdd"),
        ("unknown-provider", "provider: ovn"),
    ]
    assert 'did you mean "m1.small"?' in output
    assert "instances has 4 free, and the deploy needs 10" in output
    assert f'port "test-master-1" ({port.id}) is not in the state' in output


@pytest.mark.lab
def test_tfvars_are_answered_in_their_own_words(cloud, tmp_path):
    (tmp_path / "key.pub").write_text(PUBLIC_KEY)
    workspace = Workspace(tmp_path, cloud.environment, "cluster.tfvars")
    variables = {
        "cluster_name": "test",
        "image": "ubuntu-24.04",
        "public_key_path": "key.pub",
        "external_net": cloud.external_id,
        "floatingip_pool": "public",
        "number_of_bastions": 0,
        "number_of_etcd": 0,
        "number_of_k8s_masters": 1,
        "number_of_k8s_masters_no_etcd": 0,
        "number_of_k8s_masters_no_floating_ip": 0,
        "number_of_k8s_masters_no_floating_ip_no_etcd": 0,
        "number_of_k8s_nodes": 1,
        "number_of_k8s_nodes_no_floating_ip": 0,
        "flavor_k8s_master": "m1.medium",
    }

    output = preflight(workspace, tfvars(variables), 1)

    assert findings(workspace, output) == [("unknown-flavor", 'flavor_k8s_master = "m1.medium"')]
    assert 'that is a name, and its id is "3"' in output


@pytest.mark.lab
def test_after_a_deploy_only_growth_is_needed(cloud, tmp_path):
    address = cloud.api.network.create_ip(floating_network_id=cloud.external_id).floating_ip_address

    def cluster(flavor, size_gb):
        master = {"flavor": flavor, "floating_ip": address, "volumes": {"data": {"size_gb": size_gb}}}
        return kubespray(bastion=None, pools=None, masters=master)

    def needs(content):
        output = preflight(workspace, content, 0)
        assert output.endswith("no problems\n")
        return {label: need for label, (need, _) in quotas(output).items() if need != "0"}

    workspace = Workspace(tmp_path, cloud.environment)
    assert "error" in preflight(workspace, cluster("m1.small", 1), 1).splitlines()[-1]
    workspace.apply()

    output = preflight(workspace, cluster("m1.small", 1), 0)
    assert findings(workspace, output) == [("small-flavor", "flavor: m1.small")]
    assert {need for need, _ in quotas(output).values()} == {"0"}
    assert needs(cluster("m1.medium", 5)) == {"cores": "1", "RAM (MB)": "2,048", "gigabytes": "4"}
    other = Workspace(tmp_path, cloud.environment, "other.yaml")
    assert "[floating-ip-in-use]" in preflight(other, cluster("m1.small", 1) | {"name": "other"}, 1)


@pytest.mark.lab
def test_a_wrong_password_is_one_line(cloud, tmp_path):
    line = refusal(tmp_path, cloud.environment | {"OS_PASSWORD": "hunter2"})
    assert "refuses the credentials" in line
    assert "hunter2" not in line


def test_a_cloud_that_is_down_is_one_line(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        variables = {"OS_AUTH_URL": f"http://{host}/v3", "OS_USER_ID": "me", "OS_PASSWORD": "hunter2"}
        assert f"OpenStack at {host} cannot be reached" in refusal(tmp_path, variables)


@pytest.mark.parametrize(
    ("variables", "clouds", "expected"),
    [
        ({}, "clouds: {prod: {}}", "no OpenStack credentials"),
        ({"OS_CLOUD": "prodd"}, "clouds: {prod: {}}", 'did you mean "prod"?'),
        ({"OS_CLOUD": "prod"}, "clouds: {password: hunter2: [", "no readable clouds.yaml"),
    ],
)
def test_missing_credentials_are_one_line(tmp_path, variables, clouds, expected):
    (tmp_path / "clouds.yaml").write_text(clouds)
    assert expected in refusal(tmp_path, variables)


@pytest.mark.lab
@pytest.mark.parametrize(("ram", "expected"), [(1024, ["small-flavor"] * 3), (2048, ["small-flavor"])])
def test_flavors_are_held_to_what_the_guest_must_see(cloud, tmp_path, ram, expected):
    flavor = cloud.admin.compute.create_flavor(
        name=cloud.project.name, vcpus=1, ram=ram, disk=20, is_public=False
    )
    cloud.admin.compute.flavor_add_tenant_access(flavor, cloud.project.id)
    workspace = Workspace(tmp_path, cloud.environment)
    group = {"flavor": flavor.name}

    output = preflight(workspace, kubespray(bastion=group, masters={**group}, pools={"p": {**group}}), 1)

    assert [check for check, _ in findings(workspace, output)] == expected
    assert "1 vCPU, and kubeadm needs 2" in output


@pytest.mark.lab
def test_left_overs_of_an_interrupted_deploy_are_named(cloud, tmp_path):
    network = cloud.api.network
    left = (
        network.create_network(name="test-network"),
        network.create_router(name="test-router"),
        network.create_security_group(name="test-k8s"),
        cloud.api.compute.create_server_group(name="test-master-srvgrp", policy="anti-affinity"),
    )
    other = network.create_router(name="shop")
    content = kubespray(masters={"flavor": "m1.medium", "server_group": "anti-affinity"})

    output = preflight(Workspace(tmp_path, cloud.environment), content, 0)

    assert [thing.name for thing in left if f"({thing.id}) is not in the state" not in output] == []
    assert other.id not in output
