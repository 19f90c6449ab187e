"""The 27 variables of terraform-openstack-rke, with its defaults, and one of ours."""

from typing import Any, Literal

from stacks.config.fields import NodeCount, PortNumber
from stacks.config.tfvars_dialect import Variables


class RkeVariables(Variables):
    naming = "cluster_prefix"
    default_names = ("rke",)
    unsaid = {"ssh_key": "private path", "ssh_key_pub": "path", "floating_ip_pool": "name"}

    cluster_prefix: str = "rke"
    ssh_key: str = ""
    ssh_key_pub: str
    ssh_user: str = "ubuntu"
    external_network_id: str
    floating_ip_pool: str
    image_name: str
    master_flavor_name: str
    service_flavor_name: str = ""
    edge_flavor_name: str = ""
    master_count: NodeCount = 1
    service_count: NodeCount = 2
    edge_count: NodeCount = 1
    master_assign_floating_ip: bool = False
    service_assign_floating_ip: bool = False
    edge_assign_floating_ip: bool = True
    docker_version: str = ""
    ignore_docker_version: bool = False
    write_kube_config_cluster: bool = True
    write_cluster_yaml: bool = True
    allowed_ingress_tcp: list[PortNumber] = [22, 6443, 80, 443]
    allowed_ingress_udp: list[PortNumber] = []
    cloudflare_enable: bool = False
    cloudflare_domain: str = ""
    cloudflare_record_name: str = "*.rke"
    cloudflare_email: Any = None
    cloudflare_api_key: Any = None

    distribution: Literal["rke2", "rke1"] = "rke2"
