"""Checks of what the file adds to `install-config.yaml`."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from stacks.config.pem import count_certificates
from stacks.config.problems import KeyPath, Problem, error, quoted
from stacks.config.secret_fields import has_login
from stacks.openshift.settings import OpenShiftSettings
from stacks.openstack.checks.authority import check_authority

# They are in base64 twice over in the bootstrap's user data, of which Nova takes 64 KiB.
_MOST_CERTIFICATE_BYTES = 24_000
_REPOSITORY = re.compile(r"[A-Za-z0-9*][\w.:/-]*", re.ASCII)
_WORKERS = "remove it; the workers are in `pools`"
_OWNED = {
    "apiVersion": "remove it",
    "baseDomain": "use `base_domain`",
    "metadata": "use `name`",
    "platform": "remove it; these machines are built for the platform `none`",
    "bootstrapInPlace": "remove it; the bootstrap is a machine of its own",
    "pullSecret": "name its file in `install.pull_secret`",
    "sshKey": "use `ssh.public_key` and `ssh.authorized_keys`",
    "proxy": "use `install.proxy`, which the bootstrap's first request takes too",
    "additionalTrustBundle": "use `install.ca_file`",
    "controlPlane.name": "remove it",
    "controlPlane.replicas": "use `masters.count`",
    "compute.name": _WORKERS,
    "compute.replicas": _WORKERS,
    "networking.clusterNetwork": "use `install.pod_cidr`",
    "networking.clusterNetworks": "use `install.pod_cidr`",
    "networking.serviceNetwork": "use `install.service_cidr`",
    "networking.serviceCIDR": "use `install.service_cidr`",
}
_MERGED = ("controlPlane", "compute", "networking")


def check_install_config(settings: OpenShiftSettings) -> Iterator[Problem]:
    yield from _check_authority(settings)
    yield from _check_mirrors(settings.install.mirrors)
    yield from _check_further(settings)


def _check_authority(settings: OpenShiftSettings) -> Iterator[Problem]:
    name, path = settings.install.ca_file, ("install", "ca_file")
    if name not in settings.file_texts:
        return
    if faults := list(check_authority(settings, name, path)):
        yield from faults
    elif len(settings.certificates) != count_certificates(settings.file_texts[name]):
        yield error("bad-value", path, f"a certificate in {quoted(name)} is damaged", "copy it again, whole")
    elif sum(map(len, settings.certificates)) > _MOST_CERTIFICATE_BYTES:
        cause = f"over {_MOST_CERTIFICATE_BYTES:,} bytes of certificates don't fit the bootstrap's user data"
        yield error("user-data-size", path, cause, "keep only your own CAs, as the public ones are trusted")


def _check_mirrors(mirrors: Mapping[str, list[str]]) -> Iterator[Problem]:
    for source, copies in mirrors.items():
        path = ("install", "mirrors", source)
        if any("@" in name and (has_login(f"://{name}") or has_login(name)) for name in copies):
            yield error("secret", path, "this holds a login", "put that in the pull secret")
        elif not copies or any("://" in n or not _REPOSITORY.fullmatch(n) for n in (source, *copies)):
            fix = "write the source and its mirrors like registry.example.com:5000/ocp/release"
            yield error("bad-value", path, "this is no repository with its mirrors", fix)


def _check_further(settings: OpenShiftSettings) -> Iterator[Problem]:
    owned = dict(_OWNED)
    if settings.machine_cidr:
        owned |= dict.fromkeys(("networking.machineNetwork", "networking.machineCIDR"), "use `network.cidr`")
    if settings.install.mirrors:
        owned |= dict.fromkeys(
            ("imageDigestSources", "imageContentSources"), "keep this or `install.mirrors`"
        )
    # The installer reads a key in any case of letters.
    fixes = {key.lower(): fix for key, fix in owned.items()}
    merged = {key.lower(): key for key in _MERGED}
    for key, value in settings.install.config.items():
        path: KeyPath = ("install", "config", key)
        places = {key: path}
        if spelling := merged.get(key.lower()):
            if key != spelling:
                yield error("unknown-key", path, "this would displace kubestacks' own", f"write {spelling}")
                continue
            if (section := _section(key, value)) is None:
                shape = "a list of one mapping" if key == "compute" else "a mapping"
                yield error(
                    "wrong-type", path, "this cannot be merged with kubestacks' own", f"write {shape}"
                )
                continue
            inside = (*path, 0) if key == "compute" else path
            places = {f"{key}.{inner}": (*inside, inner) for inner in section}
        for name, place in places.items():
            if fix := fixes.get(name.lower()):
                yield error("conflict", place, "kubestacks decides this key", fix)


def _section(key: str, value: Any) -> dict[str, Any] | None:
    if key == "compute":
        value = value[0] if isinstance(value, list) and len(value) == 1 else None
    return value if isinstance(value, dict) else None
