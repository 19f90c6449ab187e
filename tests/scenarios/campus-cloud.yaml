# A routed provider network: no floating IPs, no metadata service, and only OVN for balancers.
version: 1
kind: rke
name: campus
image: ubuntu-24.04
network: {existing: campus}
config_drive: true
volume_zone: any
ssh: {key_pair: operators, allow_from: 10.20.0.0/16}
api: {vip: {floating_ip: false}, allow_from: 10.20.0.0/16}
ingress:
  load_balancer: {provider: ovn, floating_ip: false}
  pools: [web]
  allow_from: 10.0.0.0/8
bastion: {flavor: m1.small, floating_ip: false}
masters: {flavor: m1.medium}
pools:
  web: {flavor: m1.medium, volumes: {data: {size_gb: 50}}}
dns: {zone: example.com, api: api.campus, ingress: "*.campus"}
