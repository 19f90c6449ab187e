cluster_prefix      = "quay"
image_name          = "debian-12"
ssh_user            = "debian"
ssh_key_pub         = "key.pub"
external_network_id = "00000000-0000-4000-8000-000000000001"
floating_ip_pool    = "public"

master_count        = 3
master_flavor_name  = "m1.medium"
service_count       = 1
service_flavor_name = "m1.large"
edge_count          = 2
edge_flavor_name    = "m1.small"

allowed_ingress_tcp = [22, 443, 6443, 8443]
allowed_ingress_udp = [5353]

cloudflare_enable = true
cloudflare_domain = "example.org"
