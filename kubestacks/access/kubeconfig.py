"""A cluster's admin kubeconfig, pointed at its public address."""

from collections.abc import Callable
from typing import Any

import yaml

from kubestacks.access.host_file import fetch
from kubestacks.access.hosts import older_key_notes, read_deployed
from kubestacks.terraform.state import read_output
from stacks.base.cluster import Cluster
from stacks.base.kubeconfig import FromFile, FromHost, FromOutput, KubeconfigSource
from stacks.config.problems import UserError


def read_kubeconfig(cluster: Cluster[Any], source: KubeconfigSource, note: Callable[[str], None]) -> str:
    api_url = read_output(cluster, "api_url")
    return _rewritten(_as_kept(cluster, source, note), cluster.settings.name, api_url)


def _as_kept(cluster: Cluster[Any], source: KubeconfigSource, note: Callable[[str], None]) -> str | bytes:
    match source:
        case FromOutput(name):
            return str(read_output(cluster, name))
        case FromHost():
            deployed = read_deployed(cluster)
            for line in older_key_notes(deployed):
                note(line)
            return fetch(deployed, source)
        case FromFile(path):
            try:
                return path.read_bytes()
            except OSError as fault:
                raise UserError(f"{path} cannot be read ({fault.strerror}); restore it") from None


def _rewritten(text: str | bytes, name: str, api_url: str) -> str:
    try:
        config = yaml.safe_load(text)
        cluster = config["clusters"][0]["cluster"] | {"server": api_url}
        user = config["users"][0]["user"]
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        # The parser's own message would quote the key.
        raise UserError("The cluster's kubeconfig is incomplete; try again once the cluster is up") from None
    rewritten = {
        "apiVersion": "v1",
        "kind": "Config",
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": user}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
        "current-context": name,
    }
    return yaml.safe_dump(rewritten, sort_keys=False)
