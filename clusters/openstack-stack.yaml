# Kubespray on OpenStack, with every role. The images, flavors, zones and networks are the lab's.
version: 1
kind: kubespray
name: demo

image: ubuntu-24.04
zones: [nova, az2, az3]

network:
  cidr: 10.0.0.0/24
  external: public
  dns_servers: [9.9.9.9]

ssh:
  public_key: id_ed25519.pub # Relative to this file. `make lab` creates it.
  allow_from: [203.0.113.0/24]

api:
  load_balancer: true
  allow_from: [203.0.113.0/24]

bastion: {flavor: m1.small}

masters:
  count: 3
  flavor: m1.medium
  root_volume_gb: 40
  root_volume_type: ssd

# Leave this out, and the masters run etcd.
etcd: {count: 3, flavor: m1.small}

pools:
  general:
    count: 3
    flavor: m1.large
    server_group: soft-anti-affinity
  ingress:
    members: [a, b]
    flavor: m1.medium
    floating_ip: true
    labels: {tier: ingress}
    taints: ["dedicated=ingress:NoSchedule"]
    groups: [ingress]
    firewall:
      - {port: 443, from: 0.0.0.0/0, reason: ingress}

gfs: {count: 2, flavor: m1.small, volume_gb: 100}
