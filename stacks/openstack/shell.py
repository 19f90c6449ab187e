"""What the shell may add to an entry of clouds.yaml.

The provider fills every gap in an entry from `OS_*`, and some fillings outrank what the entry says:
a project's id beats its name, a token beats a password, and a password beats an application credential.
"""

from collections.abc import Mapping

from stacks.openstack.clouds_yaml import Entry

_USER = ("username", "user_id", "user_domain_id", "user_domain_name")
_PROJECT = ("project_name", "project_domain_id", "project_domain_name")
_DOMAIN = ("domain_id", "domain_name", "default_domain")
_CREDENTIAL = ("application_credential_id", "application_credential_name")
_SECRETS = ("password", "token", "application_credential_secret")

# The key under `auth` that each variable fills.
_KEYS = {
    f"OS_{key.upper()}": key
    for key in (
        "auth_url",
        "project_id",
        "system_scope",
        *_USER,
        *_PROJECT,
        *_DOMAIN,
        *_CREDENTIAL,
        *_SECRETS,
    )
} | {"OS_TENANT_ID": "project_id", "OS_TENANT_NAME": "project_name", "OS_AUTH_TOKEN": "token"}
_OTHERS = ("OS_CLOUD", "OS_REGION_NAME", "OS_IDENTITY_API_VERSION", "OS_SWAUTH")


def confined(entry: Entry, environment: Mapping[str, str]) -> dict[str, str]:
    """The environment without any variable that has a say in where the entry leads."""
    lendable = _lendable(entry)
    return {
        name: value
        for name, value in environment.items()
        if name not in _OTHERS and (name not in _KEYS or _KEYS[name] in lendable)
    }


def completed_auth(entry: Entry, environment: Mapping[str, str]) -> dict[str, str]:
    """Without the keys that don't say who signs in where, such as `allow_reauth`: the SDK refuses those."""
    lent = confined(entry, environment)
    own = {key: value for key, value in entry.auth.items() if key in _KEYS.values()}
    return {key: lent[name] for name, key in _KEYS.items() if lent.get(name)} | own


def intruders(entry: Entry, environment: Mapping[str, str]) -> list[str]:
    """The variables that the provider would take, and that could lead it elsewhere."""
    harmless = {*entry.auth, *_lendable(entry)}
    if "project_id" in entry.auth or _has_credential(entry):
        harmless |= {"project_id", "project_domain_id", "project_domain_name", "project_name"}
    elif {"project_domain_id", "project_domain_name"} & entry.auth.keys():
        # Given both an id and a name, the provider goes by the id.
        harmless.add("project_domain_name")
    return [name for name, key in _KEYS.items() if environment.get(name) and key not in harmless]


def _lendable(entry: Entry) -> set[str]:
    """The secret that the entry leaves out, and the user too if it names a project and no user."""
    has_project = bool({"project_id", "project_name"} & entry.auth.keys())
    if _has_credential(entry):
        keys = {"application_credential_secret"}
    elif "token" in entry.auth or "token" in str(entry.options.get("auth_type")):
        keys = {"token"} if has_project else set()
    elif {"username", "user_id"} & entry.auth.keys():
        keys = {"password"}
    else:
        keys = {"password", *_USER} if has_project else set()
    return keys - entry.auth.keys()


def _has_credential(entry: Entry) -> bool:
    return any(key in entry.auth for key in _CREDENTIAL)
