"""The entry of clouds.yaml that a file names, as the provider reads it. No message quotes its content."""

import os
import pwd
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

import yaml

from stacks.base.cluster import Cluster
from stacks.config.problems import InvalidFileError, error, quoted, suggest
from stacks.openstack.settings.cluster import OpenStackSettings
from stacks.project import project_of

FILE_VARIABLE = "OS_CLIENT_CONFIG_FILE"
_SYSTEM = Path("/etc/openstack")


@dataclass(frozen=True)
class Entry:
    file: Path
    region: str
    auth: Mapping[str, str] = field(repr=False)
    options: Mapping[str, Any] = field(repr=False)
    """What stands beside `auth`."""


class _TextLoader(yaml.SafeLoader):
    """The provider takes a password such as 0123 as it is written."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":merge", ":null"))]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class _NoEntryError(Exception):
    """With a cause and a fix."""


def entry_of(cluster: Cluster[Any], environment: Mapping[str, str]) -> Entry | None:
    """None for a file that leaves the cloud to the shell."""
    settings = cluster.settings
    if not (isinstance(settings, OpenStackSettings) and settings.cloud):
        return None
    try:
        file = _clouds_file(cluster, environment)
        options = _entry(file, settings.cloud)
    except _NoEntryError as fault:
        raise refusal(cluster, "unknown-cloud", "cloud", *fault.args) from None
    regions = _regions(options)
    if settings.region and regions and settings.region not in regions:
        cause = f"{file} lists no region {quoted(settings.region)} for this cloud"
        raise refusal(cluster, "unknown-region", "region", cause, suggest(settings.region, regions))
    options = _merged(options, regions.get(settings.region or "", {}))
    auth = {key: str(value) for key, value in _as_map(options.get("auth")).items() if value}
    if "auth_url" not in auth:
        cause = f"the entry {quoted(settings.cloud)} of {file} has no `auth_url`"
        raise refusal(cluster, "unknown-cloud", "cloud", cause, "add it under `auth`")
    return Entry(file, settings.region or str(options.get("region_name") or ""), auth, options)


def refusal(cluster: Cluster[Any], check: str, key: str, cause: str, fix: str) -> InvalidFileError:
    problem = replace(error(check, (key,), cause, fix), place=cluster.place((key,)))
    return InvalidFileError(cluster.file, [problem])


def _clouds_file(cluster: Cluster[Any], environment: Mapping[str, str]) -> Path:
    if named := environment.get(FILE_VARIABLE):
        # The provider would go on to another file, whose entry of that name may be another cloud.
        if not os.path.exists(named):  # noqa: PTH110 (Path's raises in a closed folder)
            raise _NoEntryError(
                f"{FILE_VARIABLE} names {quoted(named)}, which is absent", "correct or unset it"
            )
        return Path(named).absolute()
    project = project_of(cluster.file)
    home = Path(environment.get("HOME") or Path.home())
    folders = [project.folder if project else cluster.folder, home / ".config/openstack", _SYSTEM]
    if file := _first("clouds", folders):
        return file
    raise _NoEntryError(
        f"there is no clouds.yaml in {', '.join(map(str, folders))}", f"put one there, or set {FILE_VARIABLE}"
    )


def _entry(file: Path, name: str) -> dict[str, Any]:
    clouds = _read(file)
    if name not in clouds:
        raise _NoEntryError(f"{file} has no entry {quoted(name)}", suggest(name, clouds))
    entry = clouds[name]
    if profile := entry.get("profile") or entry.get("cloud"):
        profiles = _companion("clouds-public", "public-clouds")
        if str(profile) not in profiles:
            raise _NoEntryError(
                f"the entry {quoted(name)} of {file} names a profile that no clouds-public.yaml has",
                "write the profile's settings into the entry",
            )
        entry = _merged(profiles[profile], entry)
    return _merged(entry, _companion("secure", "clouds").get(name, {}))


def _companion(stem: str, key: str) -> dict[str, dict[str, Any]]:
    """No variable leads the provider to these files, and it takes the home from the user's account."""
    home = Path.home()
    with suppress(KeyError):
        home = Path(pwd.getpwuid(os.getuid()).pw_dir)
    file = _first(stem, [home / ".config/openstack", _SYSTEM])
    return _read(file, key) if file else {}


def _first(stem: str, folders: Iterable[Path]) -> Path | None:
    files = (folder / f"{stem}.{suffix}" for folder in folders for suffix in ("yaml", "yml"))
    return next(filter(os.path.isfile, files), None)


def _read(file: Path, key: str = "clouds") -> dict[str, dict[str, Any]]:
    try:
        content = yaml.load(file.read_bytes(), _TextLoader)
    except OSError as fault:
        raise _NoEntryError(f"{file} cannot be read ({fault.strerror})", "check its path and owner") from None
    except (yaml.YAMLError, RecursionError, ValueError) as fault:
        mark = getattr(fault, "problem_mark", None)
        raise _NoEntryError(
            f"{file} is not YAML", f"correct its line {mark.line + 1 if mark else 1}"
        ) from None
    return {str(name): _as_map(entry) for name, entry in _as_map(_as_map(content).get(key)).items()}


def _regions(entry: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    """With the settings that differ in each."""
    listed = entry["regions"] if isinstance(entry.get("regions"), list) else []
    regions = (region if isinstance(region, dict) else {"name": region} for region in listed)
    return {str(region.get("name")): _as_map(region.get("values")) for region in regions}


def _merged(under: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    written = {key: value for key, value in over.items() if value}
    auth = {key: value for key, value in _as_map(over.get("auth")).items() if value}
    return {**under, **written, "auth": _as_map(under.get("auth")) | auth}


def _as_map(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
