"""Bringing servers into Kubernetes: what `install`, `roll` and `deploy` share."""
