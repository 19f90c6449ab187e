prefix          = "farm"
region          = "eu-gb"
resource_groups = [{ name = "crops", create = true, use_prefix = true }]

vpcs = [{
  prefix              = "field"
  resource_group      = "crops"
  use_public_gateways = { zone-1 = true, zone-2 = false, zone-3 = false }
  network_acls        = [{ name = "fence", add_ibm_cloud_internal_rules = true, rules = [] }]
  subnets = {
    zone-1 = [{ name = "east", cidr = "10.61.0.0/24", acl_name = "fence", public_gateway = true }]
    zone-2 = [{ name = "west", cidr = "10.62.0.0/24", acl_name = "fence" }]
    zone-3 = null
  }
}]

clusters = [{
  name               = "barn"
  kube_type          = "iks"
  vpc_name           = "field"
  resource_group     = "crops"
  subnet_names       = ["east", "west"]
  machine_type       = "bx2.4x16"
  workers_per_subnet = 1
  worker_pools = [
    { name = "silo", vpc_name = "field", subnet_names = ["west"], flavor = "mx2.8x64", workers_per_subnet = 3 },
  ]
}]

# Not built, so it earns a warning.
vpn_gateways = [{ name = "gate", vpc_name = "field", subnet_name = "east" }]
