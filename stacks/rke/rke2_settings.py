"""The section `rke2`."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import Ipv6SubnetText, OneOrMany, Section, SubnetText, Text, matching, setting
from stacks.config.problems import quoted
from stacks.config.secret_fields import FromEnvironment, SecretSetting, Url, from_environment, plain_url
from stacks.openstack.settings.proxy import OptionalProxy

Rke2Version = Annotated[
    str,
    matching(r"v1\.[0-9]{1,9}\.[0-9]{1,9}\+rke2r[0-9]+", "an RKE2 release", "write one like v1.35.7+rke2r1"),
]
_INTERVAL = r"@(hourly|daily|midnight|weekly|monthly|every ([0-9]+[hms])+)"
# The least and the most of each of cron's fields, and the names that it takes.
_CRON_FIELDS = (
    (0, 59, ""),
    (0, 23, ""),
    (1, 31, ""),
    (1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    (0, 6, "sun mon tue wed thu fri sat"),
)


def _option(value: Any) -> Any:
    """RKE2 turns each into a flag, so all are text."""
    if isinstance(value, list) and not any(isinstance(item, list) for item in value):
        return [_option(item) for item in value]
    if variable := from_environment(value):
        return variable
    if value is None or isinstance(value, dict | list):
        raise BadValueError("an option of RKE2 takes a value or a list", "write a=b in a list, not a: b")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _schedule(text: str) -> str:
    """RKE2 would start with a bad one, and take no snapshot."""

    def fits(field: str, least: int, most: int, names: str) -> bool:
        values = [*map(str, range(least, most + 1)), *names.split()]
        value = f"0?({'|'.join(values)})"
        part = rf"([*?]|{value}(-{value})?)(/[1-9][0-9]?)?"
        return bool(re.fullmatch(f"{part}(,{part})*", field, re.IGNORECASE))

    fields = text.split()
    is_cron = len(fields) == 5 and all(
        fits(field, *each) for field, each in zip(fields, _CRON_FIELDS, strict=True)
    )
    if not (is_cron or re.fullmatch(_INTERVAL, text)):
        raise BadValueError(
            f"{quoted(text)} is not a schedule", 'write cron\'s five fields, like "0 */6 * * *"'
        )
    return " ".join(fields)


def _url_or_path(text: str) -> str:
    if text.startswith("/") and text.isprintable():
        return text
    return plain_url(text, "write one like https://example.com/path, or a full path in the image").rstrip("/")


_Option = Annotated[
    Any,
    PlainValidator(_option, json_schema_input_type=str | int | float | bool | list[Any] | FromEnvironment),
]
Options = dict[
    Annotated[str, matching(r"[a-z][a-z0-9-]*\+?", "an option of RKE2", "write one like kubelet-arg")],
    _Option,
]
_Source = Annotated[str, Field(min_length=1, max_length=1000), AfterValidator(_url_or_path)]


class ConfigSettings(Section):
    all: Options = setting("For every node.", {})
    servers: Options = setting("For masters.", {})
    agents: Options = setting("For pools and edges.", {})
    pools: dict[Text, Options] = setting("For one pool, or for `edges`.", {})


class MirrorSettings(Section):
    endpoint: OneOrMany[Url] = setting("Its mirrors, in the order to try.", [])
    rewrite: dict[Text, Text] = setting("Patterns of image names, and what each is called there.", {})


class LoginSettings(Section):
    username: Text | None = setting("The user.")
    password: SecretSetting | None = setting("Its password.")
    identity_token: SecretSetting | None = setting("A token, in place of both.")


class TlsSettings(Section):
    paths = texts = ("ca_file",)

    ca_file: str | None = setting("Its CA's certificates, which are copied to every node.", min_length=1)
    insecure_skip_verify: bool = setting("Take any certificate.", False)


class RegistryHostSettings(Section):
    auth: LoginSettings | None = setting("The login.")
    tls: TlsSettings | None = setting("How to trust it.")


class RegistriesSettings(Section):
    mirrors: dict[Text, Annotated[MirrorSettings, BeforeValidator(lambda value: value or {})]] = setting(
        "By registry, or `*` for all.", {}
    )
    configs: dict[Text, RegistryHostSettings] = setting("By the host, and any port, that is called.", {})


class SnapshotBucketSettings(Section):
    paths = texts = ("ca_file",)

    bucket: Text = Field(description="An existing bucket.")
    endpoint: Annotated[
        str,
        matching(r"(https?://)?[\w.-]+(:[0-9]+)?/?", "a host", "write one like s3.example.com, with no path"),
    ] = setting("The service's host or URL.", "s3.amazonaws.com")
    region: Text | None = setting("Default: us-east-1.")
    folder: Text | None = setting("Default: the cluster's name.")
    ca_file: str | None = setting("The certificates of its private CA.", min_length=1)
    access_key: SecretSetting | None = setting("Default: `{env: TF_VAR_snapshots_access_key}`.")
    secret_key: SecretSetting | None = setting("Default: `{env: TF_VAR_snapshots_secret_key}`.")


class SnapshotSettings(Section):
    schedule: Annotated[Text, AfterValidator(_schedule)] = setting(
        "When each server takes one, in cron's syntax.", "0 */12 * * *"
    )
    keep: int = setting("How many.", 5, ge=1, le=100_000)
    s3: SnapshotBucketSettings | None = setting("Where a copy goes, so that it outlives the servers.")


class SourceSettings(Section):
    installer: _Source | None = setting("The URL of RKE2's install script, or its path in the image.")
    artifacts: _Source | None = setting(
        "The URL of a mirror of its releases, or a folder in the image with the tarball and checksums."
    )


class Rke2Settings(Section):
    paths = texts = ("manifests",)

    # This default never changes: a node added later must not be newer than the servers.
    version: Rke2Version = setting(
        "What new nodes install. Keep it at the running version.", "v1.35.7+rke2r1"
    )
    cni: Literal["canal", "calico", "cilium", "flannel", "none"] = setting("The network plugin.", "canal")
    ingress_controller: Literal["traefik", "ingress-nginx", "none"] = setting(
        "It runs on the edges, or on `ingress.pools`.", "traefik"
    )
    pod_cidr: SubnetText = setting("RKE2's `cluster-cidr`.", "10.42.0.0/16")
    service_cidr: SubnetText = setting("RKE2's `service-cidr`.", "10.43.0.0/16")
    pod_cidr_ipv6: Ipv6SubnetText = setting(
        "With `network.ipv6_cidr`, the pods' second range.", "fd00:42::/56"
    )
    service_cidr_ipv6: Ipv6SubnetText = setting("The same for services.", "fd00:43::/112")
    kube_vip_image: Text = setting("For `api.vip`.", "plndr/kube-vip:v1.0.3")
    disable: OneOrMany[Text] = setting("Packaged components to leave out.", [])
    config: ConfigSettings = setting(
        "Further keys of RKE2's `config.yaml`.", ConfigSettings.model_construct()
    )
    manifests: OneOrMany[Annotated[str, Field(min_length=1)]] = setting(
        "Files of Kubernetes objects that the servers apply.", []
    )
    registries: RegistriesSettings | None = setting("Mirrors and logins, as in RKE2's `registries.yaml`.")
    snapshots: SnapshotSettings | None = setting(
        "etcd's snapshots. Default: RKE2's, on the servers' own disks."
    )
    proxy: OptionalProxy = setting(
        "A URL, or the details, of the way out for the installer, RKE2 and containerd."
    )
    source: SourceSettings = setting(
        "Where RKE2 comes from, unless the image has this version.", SourceSettings.model_construct()
    )

    @property
    def minor(self) -> int:
        return int(self.version.split(".")[1])
