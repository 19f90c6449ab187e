"""What earlier releases promised is still where they left it. Add to this file, and never take from it."""

import inspect
import pkgutil

import pytest

from kubestacks.cli import cli

GROUP = "scope id site machine count members zones security_groups prefix"
# By import path, with the parameters in their order. Later ones may come between keyword-only ones.
NAMES = {
    "constructs_lib.machine:Machine": "flavor image zone root_volume_gb root_volume_type volumes floating_ip"
    " network server_group security_groups allowed_address_pairs user_data metadata ssh_user labels taints"
    " groups generation networks config_drive authorized_keys tags",
    "constructs_lib.machine:FurtherNetwork": "network subnet port_security",
    "constructs_lib.cloud_init:user_data": "host config",
    "constructs_lib.openstack:RoutedBastion": GROUP,
    "constructs_lib.openstack:VirtualIp": "scope id site held_by floating_ip",
    "constructs_lib.machine:Volume": "name size_gb type zone cloud_name mount metadata",
    "constructs_lib.machine:Id": "value",
    "constructs_lib.machine:Role": "",
    "constructs_lib.machine:ServerGroup": "policy name",
    "constructs_lib.machine:Host": "name roles machine private_ip public_ip",
    "constructs_lib.traffic:Cidr": "text",
    "constructs_lib.traffic:Port": "protocol first last",
    "constructs_lib.dns:Record": "name owner content type port proxied",
    "constructs_lib.inventory:Inventory": "scope id hosts jump_host direct api_addresses"
    " use_access_ip depends_on",
    "constructs_lib.kubespray:server_metadata": "roles machine use_access_ip",
    "constructs_lib.cloudflare:CloudflareDns": "scope id zone ttl",
    "constructs_lib.protection:Protection": "stack consent",
    "constructs_lib.protection:Protection.of": "scope",
    "constructs_lib.protection:Protection.protect": "name resource pinned",
    "constructs_lib.consent:Consent": "names expires nonce",
    "constructs_lib.consent:Consent.parse": "text",
    "constructs_lib.openstack:add_provider": "stack cloud region",
    "constructs_lib.openstack:Network": "scope id cluster key cidr name subnet_name existing existing_subnet"
    " existing_router external floating_ip_pool dns_servers dns_domain port_security",
    "constructs_lib.openstack:KeyPair": "scope id name public_key public_key_file",
    "constructs_lib.openstack:Firewall": "scope id cluster egress_to",
    "constructs_lib.openstack:SecurityGroup": "scope id name description",
    "constructs_lib.openstack:Site": "scope id cluster network key_pair firewall image zones"
    " port_security_on_ports server_group_names",
    "constructs_lib.openstack:MachineGroup": GROUP,
    "constructs_lib.openstack:MachineGroup.boot_with": "user_data",
    "constructs_lib.openstack:Bastion": GROUP,
    "constructs_lib.openstack:Etcd": GROUP,
    "constructs_lib.openstack:WorkerPool": GROUP,
    "constructs_lib.openstack:Masters": "scope id site etcd options",
    "constructs_lib.openstack:Gfs": "scope id site volume_gb options",
    "constructs_lib.openstack:Node": "scope id site machine",
    "constructs_lib.openstack:LoadBalancer": "scope id site floating_ip provider",
    "constructs_lib.openstack:LoadBalancer.forward": "name port to allow_from member_port health_path"
    " allow_own_router",
    "constructs_lib.openstack:ApiLoadBalancer": "scope id site masters allow_from port member_port"
    " floating_ip provider",
    "constructs_lib.ibm:Account": "scope id region tags",
    "constructs_lib.ibm:Vpc": "scope id account name existing resource_group_id access_tags address_prefixes",
    "constructs_lib.ibm:KeyProtect": "scope id account name existing hyper_protect resource_group_id",
    "constructs_lib.ibm:IbmCluster": "scope id account name vpc workers pools openshift version",
    "constructs_lib.ibm:IbmWorkerPool": "scope id cluster workers name",
    "constructs_lib.ibm:Workers": "flavor subnets operating_system per_zone",
    "constructs_lib.ibm:Key": "key_id instance_id account_id",
    "constructs_lib.ibm:Subnet": "id zone",
    "constructs_lib.ibm:AclRule": "action destination direction name source",
    "constructs_lib.ibm:Timeouts": "create update delete",
    "stacks.app:main": "folder",
    "stacks.testing:synthesized": "file",
    "stacks.base.stack:ClusterStack.output": "name value description sensitive",
}
OPTIONS = {
    "init": "--kind --ci",
    "check": "--var --kind --json",
    "synth": "--var --kind --out",
    "inventory": "--var --kind --format",
    "convert": "--var --kind",
    "plan": "--var --kind --json",
    "preflight": "--var --kind",
    "kubeconfig": "--var --kind --out",
    "install": "--var --kind --dry-run --timeout",
    "destroy": "--var --kind --yes --allow-destroy --delete-balancers",
    "status": "--var --kind --json",
    "ssh": "--var --kind",
    "adopt": "--var --kind --from --out",
    "diagram": "--var --kind",
    "openshift prepare": "--var --kind --pull-secret",
    "openshift approve": "--var --kind --timeout",
}


@pytest.mark.parametrize("path", NAMES)
def test_a_name_keeps_its_path_and_parameters(path):
    found, promised = pkgutil.resolve_name(path), NAMES[path].split()
    parameters = inspect.signature(found.__init__ if inspect.isclass(found) else found).parameters
    assert [name for name in parameters if name in promised] == promised


@pytest.mark.parametrize("words", OPTIONS)
def test_a_command_keeps_its_options(words):
    command = cli
    for word in words.split():
        command = command.commands[word]
    assert set(OPTIONS[words].split()) <= {name for parameter in command.params for name in parameter.opts}
