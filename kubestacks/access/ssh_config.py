"""The hosts as OpenSSH's configuration."""

import hashlib
import re
from collections import Counter

from kubestacks.access.hosts import DeployedCluster, DeployedHost


def ssh_config(deployed: DeployedCluster) -> str:
    aliases = _aliases(deployed)
    blocks = []
    for host in deployed.hosts.values():
        options = login_options(host)
        if host.via:
            options["ProxyJump"] = aliases[host.via]
        options |= sharing_options(host)
        blocks.append(f"Host {aliases[host.name]}\n" + "".join(f"  {k} {v}\n" for k, v in options.items()))
    return "\n".join(blocks)


def login_options(host: DeployedHost) -> dict[str, str]:
    key = {"IdentityFile": _word(str(host.private_key).replace("%", "%%"))} if host.private_key else {}
    return {"HostName": host.ssh_address, "User": _word(host.user), **key, **host_key_options(host)}


def sharing_options(host: DeployedHost) -> dict[str, str]:
    """The user's own path to a shared connection may go by a fixed address, and lead into another cluster."""
    return {"ControlPath": "none"} if host.ssh_address == host.private_ip else {}


def host_key_options(host: DeployedHost) -> dict[str, str]:
    """Filed by server: clusters reuse fixed addresses, and a rebuilt host keeps its name too."""
    filed_as = f"{host.name}.{host.server_id}" if host.server_id else host.name
    return {"StrictHostKeyChecking": "accept-new", "HostKeyAlias": alias(filed_as)}


def alias(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9._-]|^-", "_", name)


def _aliases(deployed: DeployedCluster) -> dict[str, str]:
    """Of two blocks with one name, ssh would take the first for both."""
    aliases = {name: alias(name) for name in deployed.hosts}
    uses = Counter(aliases.values())
    return {
        name: word
        if word == name or uses[word] == 1
        else f"{word}_{hashlib.sha256(name.encode()).hexdigest()[:8]}"
        for name, word in aliases.items()
    }


def _word(text: str) -> str:
    if re.fullmatch(r"[\w./@-]+", text):
        return text
    return '"' + re.sub(r'["\\]', r"\\\g<0>", " ".join(text.splitlines())) + '"'
