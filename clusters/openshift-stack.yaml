# OpenShift or OKD on OpenStack. Run `kubestacks openshift prepare` on this file before the first deploy.
version: 1
kind: openshift
name: ocp
base_domain: example.com

bootstrap: true # Set it to false once `openshift-install wait-for bootstrap-complete` returns.

image: flatcar-stable # The lab's. A real cluster needs the RHCOS or SCOS image of its installer.
zones: [nova, az2, az3]
network: {cidr: 10.0.0.0/24, external: public, dns_servers: [9.9.9.9]}

ssh: {public_key: id_ed25519.pub}
api: {allow_from: [203.0.113.0/24]}
ingress: {allow_from: [0.0.0.0/0]}

masters: {count: 3, flavor: m1.xlarge}
pools:
  worker: {count: 2, flavor: m1.large, root_volume_gb: 100}

# The `dns_records` output lists what to create. With CLOUDFLARE_API_TOKEN exported, this creates it:
# dns: {provider: cloudflare}
