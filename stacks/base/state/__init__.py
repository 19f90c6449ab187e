"""Where a cluster's Terraform state is kept, and checks that it is the right one."""
