"""The input of terraform-openstack-rke."""
