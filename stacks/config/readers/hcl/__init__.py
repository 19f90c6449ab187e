"""Terraform's native syntax, as far as a variables file may use it."""
