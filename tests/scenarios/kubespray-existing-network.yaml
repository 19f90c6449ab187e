version: 1
kind: kubespray
name: guest
image_id: 11111111-1111-4111-8111-111111111111
network: {existing: campus, subnet: campus-v4, floating_ip_pool: public}
ssh: {key_pair: operators, allow_from: 203.0.113.0/24}
api:
  allow_from: 203.0.113.0/24
  load_balancer: {port: 443, floating_ip: 198.51.100.7}
masters: {flavor_id: 3, floating_ip: true}
pools:
  db:
    members: [a]
    flavor: m1.large
    security_groups: monitoring
    allowed_address_pairs: 10.233.64.0/18
    volumes: {data: {size_gb: 50, type: ssd}}
    cloud_init: |
      #cloud-config
      runcmd: ['echo "${HOME}"']
