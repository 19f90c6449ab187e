"""What OpenShift needs beyond the roles: Ignition, the bootstrap, and Equinix Metal."""
