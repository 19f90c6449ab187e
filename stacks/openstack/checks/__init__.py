"""Checks that hold for every kind on OpenStack."""
