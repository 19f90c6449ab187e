"""The input of the Equinix Metal module for OpenShift."""
