"""A module or package for each command, imported only when it runs."""
