"""Pointer Ignition configs. Terraform reads the installer's files, so synth needs none of them."""

import base64
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from constructs import Construct

from constructs_lib.machine import Host
from constructs_lib.openshift.host_setup import ignition_setup
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import Blocks, expression
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, first_value

_VERSION = "3.2.0"
RUN_PREPARE = "is missing. Run `kubestacks openshift prepare` on the cluster file first."


@dataclass(frozen=True)
class Proxy:
    url: str
    no_proxy: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Source:
    """Where a machine's real config is. Any value but a certificate may be a token."""

    url: str
    sha512: str
    headers: Mapping[str, str] = field(default_factory=dict)
    ca_base64: str | None = None
    certificates: Sequence[str] = ()
    """Further CAs, in PEM."""
    proxy: Proxy | None = None


def pointer_config(source: Source, *, host_name: str, host: Host) -> str:
    merge: dict[str, object] = {"source": source.url, "verification": {"hash": f"sha512-{source.sha512}"}}
    if source.headers:
        merge["httpHeaders"] = [{"name": name, "value": value} for name, value in source.headers.items()]
    ignition: dict[str, object] = {"version": _VERSION, "config": {"merge": [merge]}}
    # Ignition refuses two equal URLs, so the two kinds differ in their media type.
    authorities = [f"data:text/plain;base64,{source.ca_base64}"] if source.ca_base64 else []
    authorities += (
        f"data:;base64,{base64.b64encode(pem.encode()).decode()}"
        for pem in dict.fromkeys(source.certificates)
    )
    if authorities:
        ignition["security"] = {"tls": {"certificateAuthorities": [{"source": url} for url in authorities]}}
    if proxy := source.proxy:
        ignition["proxy"] = {"httpProxy": proxy.url, "httpsProxy": proxy.url, "noProxy": list(proxy.no_proxy)}
    # Left alone, the machine would take a name from Neutron that no record matches.
    name = {
        "path": "/etc/hostname",
        "mode": 0o644,
        "overwrite": True,
        "contents": {"source": f"data:,{host_name}"},
    }
    return json.dumps({"ignition": ignition, **ignition_setup(host, files=[name])})


def standalone_config(host: Host, keys: Sequence[str]) -> str:
    """For a machine that joins no cluster."""
    return json.dumps({"ignition": {"version": _VERSION}, **ignition_setup(host, keys=keys)})


def role_config(scope: Construct, name: str, file: str) -> Source:
    """`master.ign` or `worker.ign`, which hold no secret. The state keeps a copy for later plans."""
    key = address(name)
    read = f"filebase64(local.{key}_file)"
    found = Condition('self.input != ""', literal(f"{file} {RUN_PREPARE}"))
    copy = first_value(f'${{try({read}, "")}}', checks=[found])
    Blocks(
        scope,
        f"{key}.copy",
        {"locals": {f"{key}_file": literal(file)}, "resource": {"terraform_data": {f"ignition_{key}": copy}}},
    )
    content = expression(scope, f"{key}_ignition", f"try({read}, terraform_data.ignition_{key}.input)")
    sha512 = expression(scope, f"{key}_sha512", f"sha512(base64decode(local.{key}_ignition))")
    return Source(url=f"data:text/plain;base64,{content}", sha512=sha512)
