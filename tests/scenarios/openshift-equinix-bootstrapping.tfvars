metal_project_id   = "project"
cluster_basedomain = "example.com"
