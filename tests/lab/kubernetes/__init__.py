"""Kubernetes on loopback: a real control plane, and stand-ins for the kubelets."""
