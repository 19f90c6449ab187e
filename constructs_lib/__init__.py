"""Constructs for the infrastructure under Kubernetes clusters, usable from any CDKTF app.

This file imports nothing, so that the plain values beside it load without starting Node.
"""
