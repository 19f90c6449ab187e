resource "openstack_networking_secgroup_v2" "k8s" {
  delete_default_rules = true
  name                 = "${var.cluster_name}-k8s"
  description          = "${var.cluster_name} - Kubernetes"
}

resource "openstack_networking_secgroup_v2" "k8s_master" {
  delete_default_rules = true
  name                 = "${var.cluster_name}-k8s-master"
  description          = "${var.cluster_name} - Kubernetes Master"
}

resource "openstack_networking_secgroup_v2" "worker" {
  delete_default_rules = true
  name                 = "${var.cluster_name}-k8s-worker"
  description          = "${var.cluster_name} - Kubernetes worker nodes"
}

resource "openstack_networking_secgroup_v2" "bastion" {
  count                = 1
  delete_default_rules = true
  name                 = "${var.cluster_name}-bastion"
  description          = "${var.cluster_name} - Bastion Server"
}

resource "openstack_networking_secgroup_rule_v2" "k8s" {
  security_group_id = openstack_networking_secgroup_v2.k8s.id
  remote_group_id   = openstack_networking_secgroup_v2.k8s.id
  ethertype         = "IPv4"
  direction         = "ingress"
}

resource "openstack_networking_secgroup_rule_v2" "egress" {
  count             = 1
  security_group_id = openstack_networking_secgroup_v2.k8s.id
  remote_ip_prefix  = "0.0.0.0/0"
  ethertype         = "IPv4"
  direction         = "egress"
}

resource "openstack_networking_secgroup_rule_v2" "k8s_allowed_remote_ips" {
  count             = 2
  security_group_id = openstack_networking_secgroup_v2.k8s.id
  remote_ip_prefix  = ["203.0.113.0/24", "192.0.2.0/24"][count.index]
  ethertype         = "IPv4"
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 22
  port_range_max    = 22
}

resource "openstack_networking_secgroup_rule_v2" "k8s_master" {
  count             = 1
  security_group_id = openstack_networking_secgroup_v2.k8s_master.id
  remote_ip_prefix  = "0.0.0.0/0"
  ethertype         = "IPv4"
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 6443
  port_range_max    = 6443
}

resource "openstack_networking_secgroup_rule_v2" "worker" {
  count             = 1
  security_group_id = openstack_networking_secgroup_v2.worker.id
  remote_ip_prefix  = "0.0.0.0/0"
  ethertype         = "IPv4"
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 30000
  port_range_max    = 32767
}

resource "openstack_networking_secgroup_rule_v2" "bastion" {
  count             = 1
  security_group_id = openstack_networking_secgroup_v2.bastion[0].id
  remote_ip_prefix  = "0.0.0.0/0"
  ethertype         = "IPv4"
  direction         = "ingress"
  protocol          = "tcp"
  port_range_min    = 22
  port_range_max    = 22
}
