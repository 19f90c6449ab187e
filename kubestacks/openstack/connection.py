"""Sign in to OpenStack as the Terraform provider would, and tell any failure in one line."""

import logging
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import yaml
from keystoneauth1 import exceptions as keystone
from openstack.config import OpenStackConfig
from openstack.connection import Connection
from openstack.exceptions import SDKException

from stacks.base.cluster import Cluster
from stacks.config.problems import UserError, quoted, suggest
from stacks.openstack.clouds_yaml import Entry, entry_of, refusal
from stacks.openstack.shell import completed_auth

TIMEOUT_SECONDS = 15
_TLS_FILES = ("cacert", "cert", "key")


@contextmanager
def connected(cluster: Cluster[Any]) -> Iterator[Connection]:
    for name in ("openstack", "keystoneauth", "stevedore"):
        logging.getLogger(name).addHandler(logging.NullHandler())
    entry, region = entry_of(cluster, os.environ), cluster.settings.region
    source = f"the entry {quoted(cluster.settings.cloud)} of {entry.file}" if entry else _source()
    with warnings.catch_warnings(action="ignore"), _configured(entry, region, source) as connection:
        _sign_in(connection, source)
        if region and region not in (regions := _regions(connection)):
            cause = f"the cloud has no region {quoted(region)}"
            raise refusal(cluster, "unknown-region", "region", cause, suggest(region, regions))
        yield connection


def _configured(entry: Entry | None, region: str | None, source: str) -> Connection:
    name = os.environ.get("OS_CLOUD")
    if not (entry or name or os.environ.get("OS_AUTH_URL")):
        raise UserError("no OpenStack credentials; source your openrc file, set OS_CLOUD, or write `cloud`")
    options: dict[str, Any] = {"api_timeout": TIMEOUT_SECONDS}
    if insecure := os.environ.get("OS_INSECURE"):
        options["insecure"] = insecure.lower() in ("1", "t", "true")
    # The libraries' own messages are not shown, since they may quote a secret.
    try:
        config = OpenStackConfig(load_yaml_config=bool(name and not entry), load_envvars=not entry)
        if entry:
            options = _for_entry(entry, insecure=options.pop("insecure", None)) | options
        else:
            options |= _for_named_cloud(config, name) if name else _for_variables()
        if region:
            options["region_name"] = region
        return Connection(config=config.get_one(**options))
    except keystone.MissingRequiredOptions as fault:
        missing = ", ".join(option.dest for option in fault.options)
        raise UserError(f"the OpenStack credentials lack {missing}; check {source}") from None
    except (SDKException, keystone.ClientException, yaml.YAMLError, OSError, TypeError, ValueError):
        raise UserError(f"the OpenStack credentials cannot be read; check {source}") from None


def _for_entry(entry: Entry, *, insecure: bool | None) -> dict[str, Any]:
    """Only what the provider heeds, which takes the interface from the shell alone."""
    auth = completed_auth(entry, os.environ)
    unused: tuple[str, ...]
    if "token" in auth:
        auth_type, unused = "token", ("user", "password", "application_credential")
    elif "application_credential_secret" in auth and "password" not in auth:
        auth_type, unused = "v3applicationcredential", ("project", "domain", "default_domain")
    else:
        auth_type, unused = "password", ("application_credential", "token", "system_scope")
    if insecure is None:
        insecure = str(entry.options.get("verify")).lower() in ("false", "no", "off")
    files = {key: os.environ.get(f"OS_{key.upper()}") or entry.options.get(key) for key in _TLS_FILES}
    return {key: file for key, file in files.items() if file} | {
        "auth_type": auth_type,
        "auth": {key: value for key, value in auth.items() if not key.startswith(unused)},
        "region_name": entry.region,
        "interface": os.environ.get("OS_ENDPOINT_TYPE", "").removesuffix("URL") or "public",
        "verify": not insecure,
    }


def _for_named_cloud(config: OpenStackConfig, name: str) -> dict[str, Any]:
    clouds = config.cloud_config["clouds"]
    if name not in clouds:
        own = [cloud for cloud in clouds if cloud not in ("envvars", "defaults")]
        raise UserError(
            f"OS_CLOUD is {quoted(name)}, which no readable clouds.yaml has; {suggest(name, own)}"
        )
    auth, password = (clouds[name] or {}).get("auth", {}), os.environ.get("OS_PASSWORD")
    # Horizon's clouds.yaml leaves the password out, and the provider then takes the variable.
    lacks_password = password and "username" in auth and "password" not in auth
    return {"cloud": name} | ({"password": password} if lacks_password else {})


def _for_variables() -> dict[str, Any]:
    """The provider needs no OS_AUTH_TYPE: it goes by the secret that it finds."""
    if not os.environ.get("OS_AUTH_TYPE") and os.environ.get("OS_APPLICATION_CREDENTIAL_SECRET"):
        return {"auth_type": "v3applicationcredential"}
    return {}


def _sign_in(connection: Connection, source: str) -> None:
    cloud = f"OpenStack at {_host(connection.config.config.get('auth', {}).get('auth_url', ''))}"
    try:
        connection.session.get_token()
        project = connection.session.get_project_id()
    except (keystone.Unauthorized, keystone.Forbidden, keystone.BadRequest):
        raise UserError(
            f"{cloud} refuses the credentials; check the user, password and project in {source}"
        ) from None
    except (keystone.ConnectionError, keystone.DiscoveryFailure, keystone.HttpError, OSError):
        raise UserError(
            f"{cloud} cannot be reached; check that it is up, and its address and certificate in {source}"
        ) from None
    except (keystone.ClientException, SDKException, ValueError):
        raise UserError(f"signing in to {cloud} failed; check {source}") from None
    if not project:
        raise UserError(f"the OpenStack credentials name no project; add one to {source}")


def _regions(connection: Connection) -> list[str]:
    services = (service for service in connection.service_catalog if service["type"] == "compute")
    return sorted(
        {point["region"] for each in services for point in each["endpoints"] if point.get("region")}
    )


def _host(url: str) -> str:
    try:
        return urlsplit(url).netloc.rpartition("@")[2] or "an address without https://"
    except ValueError:
        return "a malformed address"


def _source() -> str:
    return "clouds.yaml" if os.environ.get("OS_CLOUD") else "the OS_* variables"
