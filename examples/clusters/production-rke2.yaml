base: ../production.yaml
kind: rke
name: tools
extend: ../extensions/git_server.py

state:
  pg: {schema_name: tools} # Keep it safe: a snapshot cannot be restored without the token in it.

network: {cidr: 10.20.0.0/22}
ingress: {proxy_protocol: true} # Applications see their clients' addresses.

rke2:
  version: v1.35.7+rke2r1
  config:
    all:
      kubelet-arg: ["system-reserved=cpu=250m,memory=512Mi"]
  snapshots:
    schedule: "0 */6 * * *"
    keep: 28 # A week of them.
    s3: {endpoint: s3.example.com, bucket: etcd-snapshots} # Yours: an existing bucket.
