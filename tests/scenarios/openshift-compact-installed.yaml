version: 1
kind: openshift
name: ocp
base_domain: example.com
bootstrap: false
image: rhcos
zones: [a, b, c]
network: {external: public}
ssh: {public_key: id_ed25519.pub}
api: {allow_from: 203.0.113.0/24}
masters: {count: 3, flavor: m1.xlarge}
dns: {provider: cloudflare, etcd_records: true}
