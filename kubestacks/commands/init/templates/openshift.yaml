# OpenShift or OKD on OpenStack. Export OS_CLOUD, or source an openrc file, to deploy it.
version: 1
kind: openshift
name: ocp # Starts the name of everything in the cloud.
# cloud: mycloud # An entry of clouds.yaml, so that the shell has no say in where this goes.
base_domain: example.com # The `dns_records` output lists what to create under it.

bootstrap: true # Set it to false once `openshift-install wait-for bootstrap-complete` returns.
# install: {pull_secret: pull-secret.json} # OKD needs none.

image: rhcos # The RHCOS or SCOS image of your installer, as you named it in Glance.
zones: [az1, az2, az3] # See `openstack availability zone list --compute`.
network:
  cidr: 10.0.0.0/24
  external: public # See `openstack network list --external`.
  dns_servers: [9.9.9.9]

ssh: {public_key: ~/.ssh/id_ed25519.pub}
api: {allow_from: [203.0.113.0/24]} # Put your own addresses here.
ingress: {allow_from: [0.0.0.0/0]}

masters: {count: 3, flavor: m1.xlarge} # See `openstack flavor list`.
pools:
  worker: {count: 2, flavor: m1.large, root_volume_gb: 100}
