version: 1
kind: kubespray
name: full
image: ubuntu-24.04
network:
  external: public
  ipv6_cidr: fd00:10::/64
  mtu: 1400
  routes: [{to: 192.168.50.0/24, via: 10.0.0.254}]
config_drive: true
volume_zone: ceph
tags: [team-a]
metadata: {cost_center: "4711"}
ssh:
  key_pair: operators
  authorized_keys: [ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICAhIiMkJSYnKCkqKywtLi8wMTIzNDU2Nzg5Ojs8PT4/ second]
  allow_from: 203.0.113.0/24
api: {vip: true, allow_from: 203.0.113.0/24}
ingress:
  load_balancer: {flavor: redundant, http_member_port: 30080, https_member_port: 30443}
  proxy_protocol: true
  pools: [storage]
  allow_from: 0.0.0.0/0
bastion: {flavor: m1.small}
masters: {flavor: m1.medium}
pools:
  storage:
    flavor: m1.large
    networks: [storage]
    tags: [disks]
    cloud_init_file: ../support/motd.yaml
    volumes:
      data: {size_gb: 100, mount: /srv/data}
      journal: {size_gb: 100, mount: /srv/journal}
