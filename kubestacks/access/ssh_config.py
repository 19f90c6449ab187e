"""The hosts as OpenSSH's configuration."""

import re

from kubestacks.access.hosts import DeployedCluster


def ssh_config(deployed: DeployedCluster) -> str:
    blocks = []
    for host in deployed.hosts.values():
        options = {
            "HostName": host.ssh_address,
            "User": _word(host.user),
            "ProxyJump": host.via and _alias(host.via),
            "IdentityFile": deployed.private_key and _word(str(deployed.private_key).replace("%", "%%")),
            "StrictHostKeyChecking": "accept-new",
            # Clusters reuse fixed addresses, so host keys are filed by name.
            "HostKeyAlias": _alias(host.name),
        }
        blocks.append(
            f"Host {_alias(host.name)}\n" + "".join(f"  {k} {v}\n" for k, v in options.items() if v)
        )
    return "\n".join(blocks)


def _alias(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9._-]|^-", "_", name)


def _word(text: str) -> str:
    if re.fullmatch(r"[\w./@-]+", text):
        return text
    return '"' + re.sub(r'["\\]', r"\\\g<0>", " ".join(text.splitlines())) + '"'
