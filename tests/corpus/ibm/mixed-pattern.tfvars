prefix = "shop"
region = "eu-de"

vpcs           = ["ops", "apps"]
cluster_zones  = 2
flavor         = "bx2.8x32"
kube_version   = "4.19_openshift"
vsi_per_subnet = 2

existing_ssh_key_name     = "ops"
teleport_management_zones = 1
