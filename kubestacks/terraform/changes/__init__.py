"""From Terraform's plan to the cluster's terms."""
