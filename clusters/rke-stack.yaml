# RKE2 on OpenStack. The edges take ingress and SSH, and pass the API on to the masters.
version: 1
kind: rke
name: rancher

image: ubuntu-24.04
zones: [nova, az2, az3]
network: {cidr: 10.0.0.0/24, external: public, dns_servers: [9.9.9.9]}

ssh:
  public_key: id_ed25519.pub
  allow_from: [203.0.113.0/24]
api: {allow_from: [203.0.113.0/24]}
ingress: {allow_from: [0.0.0.0/0]}

rke2: {version: v1.35.7+rke2r1}

masters: {count: 3, flavor: m1.medium}
pools:
  service: {count: 2, flavor: m1.large}
edges: {count: 1, flavor: m1.medium}

# With CLOUDFLARE_API_TOKEN exported:
# dns: {zone: example.com, api: api.rancher, ingress: ["*.rancher"]}
