version: 1
kind: rke
name: named
image: ubuntu-24.04
network: {external: public}
ssh: {key_pair: mine, allow_from: 203.0.113.0/24}
api: {load_balancer: true, allow_from: 203.0.113.0/24}
masters: {flavor: m1.medium}
edges: {count: 2, flavor: m1.medium}
dns: {zone: example.com, api: api.named, ingress: ["*.named"]}
