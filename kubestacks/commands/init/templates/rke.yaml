# RKE2 on OpenStack. Export OS_CLOUD, or source an openrc file, to deploy it.
version: 1
kind: rke
name: rancher # Starts the name of everything in the cloud.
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
api: {allow_from: [203.0.113.0/24]}
ingress: {allow_from: [0.0.0.0/0]}

rke2: {version: v1.35.7+rke2r1} # What new nodes install.

masters: {count: 3, flavor: m1.medium} # See `openstack flavor list`.
pools:
  worker: {count: 2, flavor: m1.large}
edges: {count: 1, flavor: m1.medium} # They take ingress and SSH, and pass the API on.
