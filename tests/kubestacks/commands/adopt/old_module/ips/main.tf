terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}

variable "pool" {}
variable "router" {}

# Kubespray's is a null_resource, which would need one more provider.
resource "terraform_data" "dummy_dependency" {
  input = var.router
}

resource "openstack_networking_floatingip_v2" "k8s_master" {
  count      = 1
  pool       = var.pool
  depends_on = [terraform_data.dummy_dependency]
}

output "master" {
  value = openstack_networking_floatingip_v2.k8s_master[0].address
}
