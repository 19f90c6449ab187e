# Servers for Kubespray on OpenStack. Export OS_CLOUD, or source an openrc file, to deploy them.
version: 1
kind: kubespray
name: demo # Starts the name of everything in the cloud.
# cloud: mycloud # An entry of clouds.yaml, so that the shell has no say in where this goes.

image: ubuntu-24.04 # See `openstack image list`.
zones: [az1, az2, az3] # See `openstack availability zone list --compute`.
network:
  cidr: 10.0.0.0/24
  external: public # See `openstack network list --external`.
  dns_servers: [9.9.9.9]

ssh:
  public_key: ~/.ssh/id_ed25519.pub
  allow_from: [203.0.113.0/24] # Put your own addresses here, and below.
api:
  load_balancer: true # This needs Octavia.
  allow_from: [203.0.113.0/24]

bastion: {flavor: m1.small} # See `openstack flavor list`.
masters: {count: 3, flavor: m1.medium} # They run etcd too.
pools:
  worker: {count: 2, flavor: m1.large}

# kubespray: {path: ../../kubespray} # Your checkout, for `kubestacks install`.
# cloud_provider: true # Volumes and load balancers for the cluster's own use.
