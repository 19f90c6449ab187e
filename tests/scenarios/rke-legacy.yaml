version: 1
kind: rke
name: old
accept: [legacy]
image: ubuntu-24.04
network: {external: public}
ssh: {key_pair: mine, allow_from: 203.0.113.0/24}
api: {allow_from: 203.0.113.0/24}
rke1: {private_key: ~/.ssh/id_ed25519, write_kubeconfig: true, write_cluster_yaml: true}
masters: {flavor: m1.medium}
edges: {flavor: m1.medium, taints: "edge=true:PreferNoSchedule"}
