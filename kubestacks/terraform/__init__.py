"""Running Terraform, and reading its plans and state."""
