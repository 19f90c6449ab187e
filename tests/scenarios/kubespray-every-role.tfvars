cluster_name    = "roles"
public_key_path = "id_ed25519.pub"
image           = "ubuntu-24.04"
image_gfs       = "debian-12"
ssh_user_gfs    = "debian"
external_net    = "00000000-0000-4000-8000-000000000000"
floatingip_pool = "public"
az_list         = ["nova", "az2", "az3"]

number_of_etcd                               = 1
number_of_k8s_masters                        = 1
number_of_k8s_masters_no_etcd                = 1
number_of_k8s_masters_no_floating_ip         = 1
number_of_k8s_masters_no_floating_ip_no_etcd = 1
number_of_k8s_nodes                          = "1"
number_of_gfs_nodes_no_floating_ip           = 1

use_server_groups               = true
extra_sec_groups                = true
k8s_master_loadbalancer_enabled = true
node_root_volume_size_in_gb     = 10
node_volume_type                = "ssd"
gfs_root_volume_size_in_gb      = 10
gfs_volume_size_in_gb           = 5

bastion_allowed_remote_ips = ["203.0.113.0/24", "203.0.113.0/24"]
master_allowed_ports = [
  { protocol = "tcp", port_range_min = 1, port_range_max = 65535, remote_ip_prefix = "10.9.0.0/16" },
  { protocol = "icmp", port_range_min = 8, port_range_max = 0 },
]
