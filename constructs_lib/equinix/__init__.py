"""Devices on Equinix Metal."""
