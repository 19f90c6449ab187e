"""What OpenShift needs beyond the roles: Ignition and the bootstrap."""
