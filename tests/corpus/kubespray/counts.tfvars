# Counted servers of every role, on a new network.
cluster_name    = "orchard"
public_key_path = "key.pub"
image           = "ubuntu-24.04"
image_gfs       = "debian-12"
ssh_user_gfs    = "debian"
az_list         = ["az2", "az3"]
az_list_node    = ["az3", "nova"]

external_net    = "00000000-0000-4000-8000-000000000001"
floatingip_pool = "public"
network_name    = "orchard-net"
subnet_cidr     = "10.40.0.0/22"
dns_nameservers = ["192.0.2.53"]

number_of_bastions                           = 1
number_of_etcd                               = 3
number_of_k8s_masters                        = 0
number_of_k8s_masters_no_etcd                = 1
number_of_k8s_masters_no_floating_ip         = 0
number_of_k8s_masters_no_floating_ip_no_etcd = 1
number_of_k8s_nodes                          = 1
number_of_k8s_nodes_no_floating_ip           = 2
number_of_gfs_nodes_no_floating_ip           = 2

flavor_bastion    = "1"
flavor_etcd       = "2"
flavor_k8s_master = "3"
flavor_k8s_node   = "4"
flavor_gfs_node   = "2"

etcd_root_volume_size_in_gb = 12
etcd_server_group_policy    = "anti-affinity"
gfs_volume_size_in_gb       = 30
supplementary_node_groups   = "apps"

bastion_allowed_remote_ips = ["203.0.113.0/24"]
master_allowed_remote_ips  = ["203.0.113.0/24", "198.51.100.7/32"]
bastion_allowed_ports = [
  { protocol = "udp", port_range_min = 51820, port_range_max = 51820, remote_ip_prefix = "198.51.100.0/24" },
]
