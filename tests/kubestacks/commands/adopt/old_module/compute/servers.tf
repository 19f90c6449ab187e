resource "openstack_networking_port_v2" "k8s_master_port" {
  count              = local.ports
  name               = "${var.cluster_name}-k8s-master-${count.index + 1}"
  security_group_ids = local.groups.master[*].id
  network_id         = var.subnet.network_id
  admin_state_up     = true

  fixed_ip {
    subnet_id = var.subnet.id
  }
}

resource "openstack_compute_instance_v2" "k8s_master" {
  count             = 1
  name              = "${var.cluster_name}-k8s-master-${count.index + 1}"
  metadata          = merge(local.metadata, { kubespray_groups = "etcd,kube_control_plane,,k8s_cluster" })
  security_groups   = var.with_ports ? null : local.groups.master[*].name
  user_data         = var.with_ports ? "#cloud-config\n# Only its hash is in the state.\n" : null
  image_id          = data.openstack_images_image_v2.vm_image[0].id
  key_pair          = openstack_compute_keypair_v2.k8s.name
  availability_zone = "nova"
  flavor_id         = "3"

  network {
    name = var.with_ports ? null : "internal"
    port = var.with_ports ? openstack_networking_port_v2.k8s_master_port[count.index].id : null
  }

  scheduler_hints {
    group = openstack_compute_servergroup_v2.k8s_master[0].id
  }
}

resource "openstack_networking_port_v2" "k8s_node_no_floating_ip_port" {
  count              = 3 * local.ports
  name               = "${var.cluster_name}-k8s-node-nf-${count.index + 1}"
  security_group_ids = local.groups.worker[*].id
  network_id         = var.subnet.network_id
  admin_state_up     = true

  fixed_ip {
    subnet_id = var.subnet.id
  }
}

resource "openstack_compute_instance_v2" "k8s_node_no_floating_ip" {
  count             = 3
  name              = "${var.cluster_name}-k8s-node-nf-${count.index + 1}"
  metadata          = merge(local.metadata, { kubespray_groups = "kube_node,k8s_cluster,no_floating," })
  security_groups   = var.with_ports ? null : local.groups.worker[*].name
  user_data         = var.with_ports ? "#cloud-config\n# Only its hash is in the state.\n" : null
  image_id          = data.openstack_images_image_v2.vm_image[0].id
  key_pair          = openstack_compute_keypair_v2.k8s.name
  availability_zone = "nova"
  flavor_id         = var.node_flavor

  network {
    name = var.with_ports ? null : "internal"
    port = var.with_ports ? openstack_networking_port_v2.k8s_node_no_floating_ip_port[count.index].id : null
  }
}

resource "openstack_networking_port_v2" "glusterfs_node_no_floating_ip_port" {
  count              = local.ports
  name               = "${var.cluster_name}-gfs-node-nf-${count.index + 1}"
  security_group_ids = local.groups.gluster[*].id
  network_id         = var.subnet.network_id
  admin_state_up     = true

  fixed_ip {
    subnet_id = var.subnet.id
  }
}

resource "openstack_compute_instance_v2" "glusterfs_node_no_floating_ip" {
  count             = 1
  name              = "${var.cluster_name}-gfs-node-nf-${count.index + 1}"
  metadata          = merge(local.metadata, { kubespray_groups = "gfs-cluster,network-storage,no_floating" })
  security_groups   = var.with_ports ? null : local.groups.gluster[*].name
  image_id          = data.openstack_images_image_v2.vm_image[0].id
  key_pair          = openstack_compute_keypair_v2.k8s.name
  availability_zone = "nova"
  flavor_id         = "3"

  network {
    name = var.with_ports ? null : "internal"
    port = var.with_ports ? openstack_networking_port_v2.glusterfs_node_no_floating_ip_port[count.index].id : null
  }
}
