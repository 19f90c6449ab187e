terraform {
  required_providers {
    openstack = { source = "terraform-provider-openstack/openstack" }
  }
}

variable "with_ports" {}
variable "cluster_name" {}
variable "image" {}
variable "node_flavor" {}
variable "public_key" {}
variable "subnet" {}
variable "router" {}
variable "floating_ip" {}

locals {
  ports    = var.with_ports ? 1 : 0
  metadata = { ssh_user = "ubuntu", use_access_ip = "1", depends_on = var.router }
  groups = {
    master  = [openstack_networking_secgroup_v2.k8s_master, openstack_networking_secgroup_v2.k8s]
    worker  = [openstack_networking_secgroup_v2.k8s, openstack_networking_secgroup_v2.worker]
    gluster = [openstack_networking_secgroup_v2.k8s]
  }
}

data "openstack_images_image_v2" "vm_image" {
  count = 1
  name  = var.image
}

resource "openstack_compute_keypair_v2" "k8s" {
  name       = "kubernetes-${var.cluster_name}"
  public_key = var.public_key
}

resource "openstack_compute_servergroup_v2" "k8s_master" {
  count    = 1
  name     = "k8s-master-srvgrp"
  policies = ["anti-affinity"]
}

resource "openstack_networking_floatingip_associate_v2" "k8s_master" {
  count       = local.ports
  port_id     = openstack_networking_port_v2.k8s_master_port[0].id
  floating_ip = var.floating_ip
}

resource "openstack_compute_floatingip_associate_v2" "k8s_master" {
  count       = 1 - local.ports
  instance_id = openstack_compute_instance_v2.k8s_master[0].id
  floating_ip = var.floating_ip
}

# Before v2.31 this was a v2 volume, but the lab's Cinder has no v2 API.
resource "openstack_blockstorage_volume_v3" "glusterfs_volume" {
  count       = 1
  name        = "${var.cluster_name}-glusterfs_volume-1"
  size        = 1
  description = "Non-ephemeral volume for GlusterFS"
}

resource "openstack_compute_volume_attach_v2" "glusterfs_volume" {
  count       = 1
  volume_id   = openstack_blockstorage_volume_v3.glusterfs_volume[0].id
  instance_id = openstack_compute_instance_v2.glusterfs_node_no_floating_ip[0].id
}
