terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}

variable "cluster_name" {}
variable "external_net" {}

resource "openstack_networking_network_v2" "k8s" {
  count          = 1
  name           = "internal"
  admin_state_up = true
}

resource "openstack_networking_subnet_v2" "k8s" {
  count      = 1
  name       = "${var.cluster_name}-internal-network"
  network_id = openstack_networking_network_v2.k8s[0].id
  cidr       = "10.0.0.0/24"
}

resource "openstack_networking_router_v2" "k8s" {
  count               = 1
  name                = "${var.cluster_name}-router"
  external_network_id = var.external_net
  admin_state_up      = true
}

resource "openstack_networking_router_interface_v2" "k8s" {
  count     = 1
  router_id = openstack_networking_router_v2.k8s[0].id
  subnet_id = openstack_networking_subnet_v2.k8s[0].id
}

output "subnet" {
  value = openstack_networking_subnet_v2.k8s[0]
}

output "router" {
  # Kubespray's has these spaces, and they reach the servers' metadata.
  value = " ${openstack_networking_router_interface_v2.k8s[0].router_id} "
}
