"""Reaching a deployed cluster: its hosts, the SSH route to each, and its kubeconfig."""
