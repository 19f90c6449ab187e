"""How much one cluster file may hold."""

MAX_NODES = 5_000
MAX_VOLUMES = 25_000
MAX_FURTHER_PORTS = 25_000
MAX_BYTES = 5_000_000
MAX_DEPTH = 32
MAX_BASES = 100
MAX_VALUES = 100_000
"""Counted after YAML aliases are expanded, as MAX_BYTES is too."""
