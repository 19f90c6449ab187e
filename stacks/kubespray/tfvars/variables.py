"""The variables of Kubespray's OpenStack module, today's and older ones, with its defaults."""

from typing import Any

from stacks.config.fields import Gigabytes, NodeCount
from stacks.config.tfvars_dialect import Variables


class AllowedPort(Variables):
    protocol: str = "tcp"
    port_range_min: int = 0
    port_range_max: int = 0
    remote_ip_prefix: str = ""


class Partition(Variables):
    volume_path: str
    partition_path: str
    partition_start: str
    partition_end: str
    mount_path: str


class CloudInit(Variables):
    extra_partitions: list[Partition] = []
    netplan_critical_dhcp_interface: str = ""


class Entry(Variables):
    """A value of `k8s_masters` or `k8s_nodes`."""

    unsaid = {"flavor": "id"}

    flavor: str
    az: str = ""
    floating_ip: bool = False
    reserved_floating_ip: str = ""
    image_id: str = ""
    root_volume_size_in_gb: Gigabytes | None = None
    volume_type: str | None = None
    network_id: str = ""


class MasterEntry(Entry):
    etcd: bool


class NodeEntry(Entry):
    extra_groups: str = ""
    server_group: str = ""
    cloudinit: CloudInit | None = None
    additional_server_groups: Any = None
    netplan_critical_dhcp_interface: Any = None


class ExtraServerGroup(Variables):
    policy: str


_NODE_PORTS = AllowedPort.model_construct(port_range_min=30000, port_range_max=32767)
_ICMPV6 = AllowedPort.model_construct(protocol="ipv6-icmp")


class KubesprayVariables(Variables):
    default_names = ("example",)
    unsaid = {
        **{f"flavor_{role}": "id" for role in ("bastion", "k8s_master", "k8s_node", "etcd", "gfs_node")},
        "external_net": "id",
        "floatingip_pool": "name",
        "k8s_allowed_remote_ips": "inbound",
    }

    cluster_name: str = "example"
    public_key_path: str = "~/.ssh/id_rsa.pub"
    ssh_user: str = "ubuntu"
    ssh_user_gfs: str = "ubuntu"
    supplementary_master_groups: str = ""
    supplementary_node_groups: str = ""
    use_access_ip: bool = True
    image: str = ""
    image_uuid: str = ""
    image_master: str = ""
    image_master_uuid: str = ""
    image_gfs: str = ""
    image_gfs_uuid: str = ""
    flavor_bastion: str = "3"
    flavor_k8s_master: str = "3"
    flavor_k8s_node: str = "3"
    flavor_etcd: str = "3"
    flavor_gfs_node: str = "3"

    number_of_bastions: NodeCount = 1
    number_of_k8s_masters: NodeCount = 2
    number_of_k8s_masters_no_etcd: NodeCount = 2
    number_of_k8s_masters_no_floating_ip: NodeCount = 2
    number_of_k8s_masters_no_floating_ip_no_etcd: NodeCount = 2
    number_of_etcd: NodeCount = 2
    number_of_k8s_nodes: NodeCount = 1
    number_of_k8s_nodes_no_floating_ip: NodeCount = 1
    number_of_gfs_nodes_no_floating_ip: NodeCount = 0
    k8s_masters: dict[str, MasterEntry] = {}
    k8s_nodes: dict[str, NodeEntry] = {}
    az_list: list[str] = ["nova"]
    az_list_node: list[str] = ["nova"]
    master_server_group_policy: str = ""
    node_server_group_policy: str = ""
    etcd_server_group_policy: str = ""
    additional_server_groups: dict[str, ExtraServerGroup] = {}
    bastion_root_volume_size_in_gb: Gigabytes = 0
    etcd_root_volume_size_in_gb: Gigabytes = 0
    master_root_volume_size_in_gb: Gigabytes = 0
    node_root_volume_size_in_gb: Gigabytes = 0
    gfs_root_volume_size_in_gb: Gigabytes = 0
    master_volume_type: str = "Default"
    node_volume_type: str = "Default"
    gfs_volume_size_in_gb: Gigabytes = 75

    external_net: str = ""
    network_name: str = "internal"
    use_neutron: bool = True
    use_existing_network: bool = False
    subnet_cidr: str = "10.0.0.0/24"
    dns_nameservers: list[str] = []
    network_dns_domain: str = ""
    router_id: str = ""
    port_security_enabled: bool | None = None
    force_null_port_security: bool = False
    floatingip_pool: str = "external"
    k8s_master_fips: list[str] = []
    bastion_fips: list[str] = []
    k8s_master_loadbalancer_enabled: bool = False
    k8s_master_loadbalancer_listener_port: str = "6443"
    k8s_master_loadbalancer_server_port: str = "6443"
    k8s_master_loadbalancer_public_ip: str = ""

    bastion_allowed_remote_ips: list[str] = ["0.0.0.0/0"]
    master_allowed_remote_ips: list[str] = ["0.0.0.0/0"]
    k8s_allowed_egress_ips: list[str] = ["0.0.0.0/0"]
    k8s_allowed_remote_ips: list[str] = []
    bastion_allowed_remote_ipv6_ips: list[str] = ["::/0"]
    master_allowed_remote_ipv6_ips: list[str] = ["::/0"]
    k8s_allowed_egress_ipv6_ips: list[str] = ["::/0"]
    k8s_allowed_remote_ips_ipv6: list[str] = []
    worker_allowed_ports: list[AllowedPort] = [_NODE_PORTS]
    master_allowed_ports: list[AllowedPort] = []
    bastion_allowed_ports: list[AllowedPort] = []
    worker_allowed_ports_ipv6: list[AllowedPort] = [_NODE_PORTS, _ICMPV6]
    master_allowed_ports_ipv6: list[AllowedPort] = [_ICMPV6]
    bastion_allowed_ports_ipv6: list[AllowedPort] = []
    extra_sec_groups: bool = False
    extra_sec_groups_name: str = "custom"

    # Declared today, and of no use here.
    group_vars_path: Any = None
    router_internal_port_id: Any = None
    wait_for_floatingip: Any = None

    # From older releases, or from their README.
    use_server_groups: bool = False
    k8s_node_fips: list[str] = []
    k8s_master_no_etcd_fips: list[str] = []
    k8s_nodes_fips: Any = None
    network_id: Any = None
    username: Any = None
    password: Any = None
    tenant: Any = None
    auth_url: Any = None

    @property
    def creates_network(self) -> bool:
        return self.use_neutron and not self.use_existing_network

    def counts(self, stem: str) -> dict[str, int]:
        """The `number_of_<stem>...` variables that are above 0. Any of them switches the map `<stem>` off."""
        names = (name for name in type(self).model_fields if name.startswith(f"number_of_{stem}"))
        return {name: count for name in names if (count := getattr(self, name))}
