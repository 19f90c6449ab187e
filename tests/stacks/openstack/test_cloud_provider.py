"""What `cloud_provider` refuses, and what it makes of each cloud."""

import pytest

from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import OFFICE, converted, kubespray, loaded, problems, synth, write
from tests.support.day_two import Deployed, output

OVN = {"load_balancer": {"provider": "ovn"}, "allow_from": OFFICE}


@pytest.mark.parametrize(
    ("content", "key", "check"),
    [
        *((kubespray(name=name, cloud_provider=True), "", "bad-name") for name in ("2026", "no")),
        (kubespray(cloud_provider=True, volume_zone="any"), "", "missing-key"),
        (kubespray(cloud_provider=True, api=OVN), "", "closed-ingress"),
        (
            kubespray(cloud_provider={"load_balancers": {"allow_from": OFFICE}}),
            ".load_balancers.allow_from",
            "no-effect",
        ),
        (kubespray(cloud_provider={"auth_url": 'https://k/"'}), ".auth_url", "bad-value"),
        (kubespray(cloud_provider={"volumes": {"type": 'a"b'}}), ".volumes.type", "bad-value"),
        (rke(cloud_provider=True, rke2={"version": "v1.32.9+rke2r1"}), "", "not-supported"),
        (rke(cloud_provider=True, rke1=True, accept="legacy"), "", "not-supported"),
    ],
)
def test_a_bad_value_is_told_by_its_line(content, key, check):
    (problem,) = problems(content)

    assert (problem.place.key.startswith(f"cloud_provider{key}"), problem.check) == (True, check)
    assert problem.line


@pytest.mark.parametrize(("text", "check"), [("-----BEGIN PRIVATE KEY-----", "secret"), ("ca", "bad-value")])
def test_the_authoritys_file_holds_certificates_alone(tmp_path, text, check):
    write(tmp_path, text, "ca.crt")

    (problem,) = problems(write(tmp_path, kubespray(cloud_provider={"ca_file": "ca.crt"})))

    assert problem.check == check


def variables(**settings):
    return synth(kubespray(**{"cloud_provider": True} | settings)).outputs["inventory"]["variables"]


def balancers(**settings):
    prefix = "external_openstack_lbaas_"
    return {key.removeprefix(prefix): value for key, value in variables(**settings).items() if prefix in key}


def node_ports(stack):
    rules = (rule for rule in stack.rules.values() if rule.get("port_range_min") == 30000)
    return {
        (stack.follow(r["security_group_id"])["name"], r["protocol"], r["remote_ip_prefix"]) for r in rules
    }


def test_node_ports_open_to_octavia_and_under_ovn_to_the_clients():
    def expected(*sources):
        groups = ("test-k8s-master", "test-k8s-worker")
        return {
            (group, protocol, source) for group in groups for protocol in ("tcp", "udp") for source in sources
        }

    ovn = {"load_balancers": {"allow_from": OFFICE}}
    assert node_ports(synth(kubespray(cloud_provider=True))) == expected("10.0.0.0/24")
    assert node_ports(synth(kubespray(cloud_provider=ovn, api=OVN))) == expected("10.0.0.0/24", OFFICE)
    assert node_ports(synth(kubespray(cloud_provider={"load_balancers": False}))) == set()


def test_the_balancers_fit_the_cloud():
    assert balancers(api=OVN).items() >= {"provider": "ovn", "method": "SOURCE_IP_PORT"}.items()
    assert balancers(cloud_provider={"load_balancers": False}) == {"enabled": "false"}
    assert {"subnet_id", "floating_network_id"} <= balancers().keys()
    assert "subnet_id" not in balancers(network={"external": "public", "ipv6_cidr": "fd00::/64"})
    routed = balancers(network={"existing": "campus"}, bastion=None)
    assert (routed["internal_lb"], "floating_network_id" in routed) == ("true", False)


@pytest.mark.parametrize(("zone", "parameters"), [(None, {}), ("ceph", {"availability": "ceph"})])
def test_the_storage_class_names_a_zone_only_where_cinders_differ(zone, parameters):
    found = variables(volume_zone=zone)

    assert found["storage_classes"] == [{"name": "cinder-csi", "is_default": True, "parameters": parameters}]
    assert found["cinder_csi_ignore_volume_az"] is bool(zone)


def test_without_volumes_there_is_no_driver():
    content = rke(cloud_provider={"volumes": False})

    files = written_files(synth(content).servers["test-master-1"]["user_data"])

    assert [name for name in files if name.startswith("kubestacks-openstack")] == [
        "kubestacks-openstack-cloud-controller-manager.yaml"
    ]
    assert "cinder_csi_enabled" not in variables(cloud_provider={"volumes": False})
    assert loaded(converted(content, "a.yaml")).settings == loaded(content).settings


def test_the_plan_says_what_running_rke2_nodes_need():
    content = rke(cloud_provider=True)

    restart, rebuild = Deployed(rke()).printed(content, output("cloud_provider"))
    (renew,) = Deployed(content).printed(content, output("cloud_credential"), had_cloud_provider=True)

    assert "the new disable-cloud-controller" in restart
    assert "rebuild every node" in rebuild
    assert "/etc/kubestacks/cloud/cloud.conf" in renew
