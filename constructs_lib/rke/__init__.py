"""What turns plain servers into an RKE2 or RKE1 cluster."""
