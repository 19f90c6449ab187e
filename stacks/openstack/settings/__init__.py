"""Settings that every kind on OpenStack shares."""
