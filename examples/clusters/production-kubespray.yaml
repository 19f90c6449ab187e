base: ../production.yaml
kind: kubespray
name: shop

state:
  pg: {schema_name: shop} # Locked while a deploy runs.

network: {cidr: 10.10.0.0/22}

# Beside the base's pools. A data volume is protected, and outlives a rebuild of its server.
pools:
  database:
    count: 3
    flavor: m1.xlarge
    server_group: soft-anti-affinity
    labels: {workload: database}
    taints: ["workload=database:NoSchedule"]
    volumes:
      data: {size_gb: 200, type: ssd, mount: /srv/data}

kubespray:
  path: ../../kubespray # Yours: a checkout of Kubespray, for `kubestacks install`.
  vars:
    auto_renew_certificates: true
    kube_encrypt_secret_data: true
    kubernetes_audit: true
