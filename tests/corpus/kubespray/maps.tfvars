# Named servers without a bastion, on a network that exists.
cluster_name    = "harbour"
public_key_path = "key.pub"
image           = "debian-12"
image_master    = "ubuntu-24.04"

external_net         = "00000000-0000-4000-8000-000000000001"
floatingip_pool      = "public"
network_name         = "existing"
use_existing_network = true
use_neutron          = 0

number_of_bastions                           = 0
number_of_etcd                               = 0
number_of_k8s_masters                        = 0
number_of_k8s_masters_no_etcd                = 0
number_of_k8s_masters_no_floating_ip         = 0
number_of_k8s_masters_no_floating_ip_no_etcd = 0
number_of_k8s_nodes                          = 0
number_of_k8s_nodes_no_floating_ip           = 0

master_root_volume_size_in_gb = 25
master_volume_type            = "ssd"
node_volume_type              = "standard"
additional_server_groups      = { apart = { policy = "soft-anti-affinity" } }

k8s_masters = {
  north = { az = "nova", flavor = "3", floating_ip = true, etcd = true }
  south = { az = "az2", flavor = "4", floating_ip = false, etcd = false }
}
k8s_nodes = {
  edge  = { az = "az2", flavor = "2", floating_ip = true, extra_groups = "ingress,public" }
  store = { az = "az3", flavor = "5", floating_ip = false, root_volume_size_in_gb = 60, server_group = "apart" }
}

extra_sec_groups       = true
k8s_allowed_remote_ips = ["203.0.113.0/24"]
k8s_allowed_egress_ips = ["10.0.0.0/8", "192.0.2.0/24"]
master_allowed_ports = [
  { protocol = "tcp", port_range_min = 2379, port_range_max = 2381, remote_ip_prefix = "10.9.0.0/16" },
]
worker_allowed_ports = [{ port_range_min = 443, port_range_max = 443 }]
