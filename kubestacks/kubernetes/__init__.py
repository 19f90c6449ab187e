"""Talking to a cluster's Kubernetes API."""
