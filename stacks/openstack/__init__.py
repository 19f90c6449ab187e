"""Settings, checks and wiring for every kind that builds on OpenStack."""
