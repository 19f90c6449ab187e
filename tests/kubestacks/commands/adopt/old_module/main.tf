# A cluster with the names, metadata and rules that Kubespray's OpenStack module gives one.
terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack", version = "1.31.0" }
  }
}

variable "with_ports" {
  description = "As from Kubespray v2.19. Before it, Nova made the ports and attached the floating IPs."
  type        = bool
}

variable "cluster_name" {}
variable "external_net" {}
variable "floatingip_pool" {}
variable "image" {}
variable "flavor_k8s_node" {}
variable "public_key_path" {}

module "network" {
  source       = "./network"
  cluster_name = var.cluster_name
  external_net = var.external_net
}

module "ips" {
  source = "./ips"
  pool   = var.floatingip_pool
  router = module.network.router
}

module "compute" {
  source       = "./compute"
  with_ports   = var.with_ports
  cluster_name = var.cluster_name
  image        = var.image
  node_flavor  = var.flavor_k8s_node
  public_key   = trimspace(file(var.public_key_path))
  subnet       = module.network.subnet
  router       = module.network.router
  floating_ip  = module.ips.master
}
