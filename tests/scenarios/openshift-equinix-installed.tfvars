metal_project_id   = "project"
cluster_basedomain = "example.com"
count_bootstrap    = 0
