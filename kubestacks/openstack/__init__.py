"""Ask OpenStack directly, without Terraform. Only `delete_balancer` changes the cloud."""
