"""The steps of an OpenShift install that come before and after Terraform."""
