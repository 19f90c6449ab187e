"""Ask OpenStack directly, without Terraform. Nothing here changes the cloud."""
