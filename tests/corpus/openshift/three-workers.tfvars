cluster_name       = "mill"
cluster_basedomain = "example.org"
metal_project_id   = "00000000-0000-4000-8000-000000000002"
metal_metro        = "am"

count_bootstrap    = 0
count_controlplane = 3
plan_controlplane  = "m3.small.x86"
count_compute      = 3
plan_compute       = "c3.medium.x86"
