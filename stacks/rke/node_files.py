"""The files that `rke2` and `cloud_provider` give each node, beside those that every node has."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePath
from typing import Any

import yaml

from constructs_lib.cloud_init import file
from constructs_lib.rke.boot_unit import environment_file
from constructs_lib.rke.manifests import MANIFESTS
from constructs_lib.secret import Reveal, Secret
from constructs_lib.server_marks import digest
from stacks.config.secret_fields import FromEnvironment
from stacks.openstack.settings.proxy import ProxySettings
from stacks.rke.rke2_settings import RegistriesSettings
from stacks.rke.settings import RkeSettings

_ETC = "/etc/rancher/rke2"
_S3_AUTHORITY = f"{_ETC}/snapshots-ca.pem"
# Other settings write these too, and RKE2 keeps only the last file's list unless its key ends in `+`.
_APPENDED = ("tls-san", "node-label", "node-taint", "disable")
File = dict[str, Any]


class NodeFiles:
    """Of the masters, or with `pool` of that one's nodes."""

    def __init__(self, settings: RkeSettings, pool: str | None = None) -> None:
        self._settings, self._rke2, self._pool = settings, settings.rke2, pool
        self._is_server = pool is None

    @property
    def options(self) -> dict[str, Mapping[str, Any]]:
        """By the name of their file in `config.yaml.d`, where a later one wins."""
        config = self._rke2.config
        cloud = {"cloud-provider-name": "external"} | (
            {"disable-cloud-controller": "true"} if self._is_server else {}
        )
        layers = {
            "55-cloud": cloud if self._settings.cloud_provider else {},
            "56-snapshots": self.snapshot_options,
            "60-all": config.all,
            "61-role": config.servers if self._is_server else config.agents,
            "62-pool": config.pools.get(self._pool or "", {}),
        }
        return {name: options for name, options in layers.items() if options}

    def files(self, reveal: Reveal, subnet: Callable[[], str]) -> Iterator[File]:
        rke2, texts = self._rke2, self._settings.file_texts
        for name, options in self.options.items():
            appended = {f"{key}+" if key in _APPENDED else key: value for key, value in options.items()}
            yield _private(f"{_ETC}/config.yaml.d/{name}.yaml", appended, reveal)
        if rke2.registries:
            yield from self._registries(rke2.registries, reveal)
        if rke2.proxy:
            yield self._proxy(rke2.proxy, reveal, subnet())
        if not self._is_server:
            return
        if rke2.snapshots and rke2.snapshots.s3 and rke2.snapshots.s3.ca_file:
            yield file(_S3_AUTHORITY, texts.get(rke2.snapshots.s3.ca_file, ""))
        for name in sorted(rke2.manifests, key=manifest_path):
            yield file(manifest_path(name), texts.get(name, ""))

    @property
    def digests(self) -> dict[str, str]:
        """For the server's mark, by which `plan` and `status` tell that it booted with other settings."""
        files = [
            each for each in self.files(lambda secret: secret.variable, str) if "55-cloud" not in each["path"]
        ]
        digests = {"rke2_settings": digest(files)} if files else {}
        if cloud := self._settings.cloud_provider:
            authority = self._settings.text_of(cloud.ca_file)
            told = [cloud.model_dump(exclude={"ca_file"}, exclude_defaults=True), authority]
            digests["cloud_provider"] = digest(self._is_server and told)
        return digests

    @property
    def snapshot_options(self) -> dict[str, Any]:
        if not (self._is_server and (snapshots := self._rke2.snapshots)):
            return {}
        options: dict[str, Any] = {
            "etcd-snapshot-schedule-cron": snapshots.schedule,
            "etcd-snapshot-retention": snapshots.keep,
        }
        if s3 := snapshots.s3:
            scheme, _, host = s3.endpoint.rpartition("://")
            options |= {
                "etcd-s3": True,
                "etcd-s3-endpoint": host.rstrip("/"),
                "etcd-s3-insecure": scheme == "http",
                "etcd-s3-endpoint-ca": s3.ca_file and _S3_AUTHORITY,
                "etcd-s3-region": s3.region,
                "etcd-s3-bucket": s3.bucket,
                "etcd-s3-folder": s3.folder or self._settings.name,
                "etcd-s3-retention": snapshots.keep,  # A release without it skips it, and uses the other.
                "etcd-s3-access-key": s3.access_key or FromEnvironment(env="TF_VAR_snapshots_access_key"),
                "etcd-s3-secret-key": s3.secret_key or FromEnvironment(env="TF_VAR_snapshots_secret_key"),
            }
        return {key: value for key, value in options.items() if value}

    def _registries(self, registries: RegistriesSettings, reveal: Reveal) -> Iterator[File]:
        configs = {}
        for number, (host, registry) in enumerate(sorted(registries.configs.items())):
            tls: dict[str, Any] = {}
            if registry.tls and registry.tls.ca_file:
                tls["ca_file"] = f"{_ETC}/registry-{number}-ca.pem"
                yield file(tls["ca_file"], self._settings.file_texts.get(registry.tls.ca_file, ""))
            if registry.tls and registry.tls.insecure_skip_verify:
                tls["insecure_skip_verify"] = True
            auth = {key: value for key, value in registry.auth or () if value}
            configs[host] = {key: value for key, value in (("auth", auth), ("tls", tls)) if value}
        mirrors = {
            name: mirror.model_dump(exclude_defaults=True) for name, mirror in registries.mirrors.items()
        }
        yield _private(f"{_ETC}/registries.yaml", {"mirrors": mirrors, "configs": configs}, reveal)

    def _proxy(self, proxy: ProxySettings, reveal: Reveal, subnet: str) -> File:
        """RKE2 itself adds the ranges of pods and services."""
        url = (
            reveal(Secret(proxy.url.env, is_word=True))
            if isinstance(proxy.url, FromEnvironment)
            else proxy.url
        )
        own = ["localhost", "127.0.0.0/8", "169.254.169.254", subnet, self._settings.network.ipv6_cidr]
        direct = ",".join(filter(None, [*own, *proxy.no_proxy]))
        # curl ignores HTTP_PROXY in capitals.
        variables = {"HTTP_PROXY": url, "HTTPS_PROXY": url, "http_proxy": url, "NO_PROXY": direct}
        text = "".join(f'{name}="{value}"\n' for name, value in variables.items())
        return file(environment_file("server" if self._is_server else "agent"), text, "0600")


def manifest_path(name: str) -> str:
    """RKE2 reads only files of these endings."""
    path = PurePath(name)
    return f"{MANIFESTS}/{path.name}{'' if path.suffix in ('.yaml', '.yml', '.json') else '.yaml'}"


def _private(path: str, content: Mapping[str, Any], reveal: Reveal) -> File:
    """In ASCII and with no trailing space, so that the user data holds it as a block, unescaped."""
    return file(path, yaml.safe_dump(_revealed(dict(content), reveal), width=10_000), "0600")


def _revealed(value: Any, reveal: Reveal) -> Any:
    if isinstance(value, dict):
        return {key: _revealed(item, reveal) for key, item in value.items()}
    if isinstance(value, list):
        return [_revealed(item, reveal) for item in value]
    return reveal(Secret(value.env)) if isinstance(value, FromEnvironment) else value
