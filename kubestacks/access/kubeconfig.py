"""A cluster's admin kubeconfig, pointed at its public address."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml

from constructs_lib.traffic import Port
from kubestacks.access.contexts import with_contexts
from kubestacks.access.host_file import fetch
from kubestacks.access.hosts import DeployedCluster, older_key_notes, read_deployed
from kubestacks.access.ibm import download_kubeconfig, read_managed
from kubestacks.access.ssh_config import alias
from kubestacks.terraform.state import read_output
from stacks.base.cluster import Cluster
from stacks.base.installer import Template
from stacks.base.kubeconfig import FromFile, FromHost, FromIbm, FromOutput, KubeconfigSource
from stacks.config.problems import UserError, listed

_PORT = Port.KUBE_API.first


def read_kubeconfig(cluster: Cluster[Any], source: KubeconfigSource, note: Callable[[str], None]) -> str:
    if isinstance(source, FromHost):
        return _from_host(cluster, source, note)
    if isinstance(source, FromIbm):
        managed = read_managed(cluster)
        if len(managed) > 1:
            note(f"Its contexts are {listed(managed)}; the first is current.")
        return yaml.safe_dump(download_kubeconfig(cluster, source, managed, managed), sort_keys=False)
    server = {"server": read_output(cluster, "api_url")}
    return _rewritten(_as_kept(cluster, source), cluster.settings.name, server)


def saved_kubeconfig(cluster: Cluster[Any]) -> Path:
    return cluster.file.with_name(f"{cluster.stack_name}.kubeconfig")


def _from_host(cluster: Cluster[Any], source: FromHost, note: Callable[[str], None]) -> str:
    deployed = read_deployed(cluster)
    for line in older_key_notes(deployed):
        note(line)
    text = fetch(deployed, source)
    if not (url := deployed.outputs.get("api_url")):
        note(_tunnel(cluster, deployed))
        return _rewritten(text, cluster.settings.name, {"server": f"https://127.0.0.1:{_PORT}"})
    server, address = {"server": url}, urlsplit(url).hostname
    if source.certificate and address not in _names_in(
        fetch(deployed, replace(source, path=source.certificate))
    ):
        note(f"The API's certificate lacks {address}, so clients check the name `kubernetes` instead.")
        server["tls-server-name"] = "kubernetes"
    return _rewritten(text, cluster.settings.name, server)


def _tunnel(cluster: Cluster[Any], deployed: DeployedCluster) -> str:
    config = shlex.quote(f"{cluster.stack_name}.ssh_config")
    given = deployed.variables.get("kube_apiserver_port", _PORT)
    port = given.value if isinstance(given, Template) else given
    return (
        "The API has no outer address. Add `api.load_balancer` or `api.vip`, or keep a tunnel open:\n"
        f"  kubestacks inventory {shlex.quote(str(cluster.file))} --format ssh > {config}\n"
        f"  ssh -F {config} -N -L {_PORT}:127.0.0.1:{port} {alias(deployed.masters[0].name)}"
    )


def _names_in(certificate: str) -> set[str]:
    from cryptography import x509

    try:
        extensions = x509.load_pem_x509_certificate(certificate.encode()).extensions
        return {
            str(name.value) for name in extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        }
    except (ValueError, x509.ExtensionNotFound):
        raise UserError("The API's certificate is incomplete; try again once the cluster is up") from None


def _as_kept(cluster: Cluster[Any], source: FromOutput | FromFile) -> str | bytes:
    match source:
        case FromOutput(name):
            return str(read_output(cluster, name))
        case FromFile(path):
            try:
                return path.read_bytes()
            except OSError as fault:
                raise UserError(f"{path} cannot be read ({fault.strerror}); restore it") from None


def _rewritten(text: str | bytes, name: str, server: dict[str, str]) -> str:
    try:
        config = yaml.safe_load(text)
        cluster = config["clusters"][0]["cluster"] | server
        user = config["users"][0]["user"]
    except (yaml.YAMLError, LookupError, TypeError, AttributeError):
        # The parser's own message would quote the key.
        raise UserError("The cluster's kubeconfig is incomplete; try again once the cluster is up") from None
    return yaml.safe_dump(with_contexts({name: (cluster, user)}), sort_keys=False)
