"""The versions asked of providers for which no binding states one."""

PROVIDER_VERSIONS = {"ibm": "~> 2.5", "random": "~> 3.6", "local": "~> 2.4", "time": "~> 0.9"}
