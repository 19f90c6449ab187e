# What the production clusters share. Change the lines that say "yours".
version: 1

cloud: production # Yours: an entry of clouds.yaml, so that the shell has no say in where this goes.
image: ubuntu-24.04 # Yours, as are the zones, the external network, the flavors and the volume types.
zones: [az1, az2, az3]
network: {external: public, dns_servers: [9.9.9.9, 149.112.112.112]}
tags: [production]

# The bastion is the only server with a public address.
bastion: {flavor: m1.small}
ssh:
  key_pair: operators # Yours: see `openstack keypair list`.
  allow_from: &office [203.0.113.0/24] # Yours: the office or the VPN.

api:
  load_balancer: true
  allow_from: *office
ingress:
  load_balancer: true
  pools: [ingress]
  allow_from: [0.0.0.0/0]

# One in each zone, each with an etcd member. No deploy deletes one without consent.
masters: {count: 3, flavor: m1.large, root_volume_gb: 60, root_volume_type: ssd}

pools:
  general: {count: 3, flavor: m1.xlarge, root_volume_gb: 100, server_group: soft-anti-affinity}
  ingress: {count: 2, flavor: m1.medium, server_group: soft-anti-affinity}

# Volumes and balancers for the workloads. With a service user's credential, anyone on the team can deploy.
cloud_provider:
  credential: environment
  volumes: {type: ssd}
