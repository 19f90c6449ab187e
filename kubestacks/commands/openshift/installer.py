"""Run the user's `openshift-install`."""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

import yaml

from kubestacks.private_file import write_private
from stacks.config.problems import UserError, listed, quoted

PROGRAM = "openshift-install"
_PRODUCTS = ("bootstrap.ign", "master.ign", "worker.ign", "auth/kubeconfig")
_SCHEDULER = "manifests/cluster-scheduler-02-config.yml"


def is_okd() -> bool:
    return re.search(r"\bokd\b", _run("version"), re.IGNORECASE) is not None


def missing_from(folder: Path) -> list[str]:
    return [name for name in _PRODUCTS if not (folder / name).is_file()]


def create_identity(folder: Path, config: str, manifests: Mapping[str, str], *, has_workers: bool) -> None:
    """The folder appears whole or not at all, with mode 0700."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # With this suffix, Git ignores what a killed run leaves behind.
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".draft-", suffix=".openshift") as name:
            draft = Path(name, "install")
            draft.mkdir(mode=0o700)
            _fill(draft, config, manifests, has_workers=has_workers)
            draft.rename(folder)  # Fails if another run has filled it meanwhile.
    except OSError as fault:
        raise UserError(f"{folder} cannot be created ({fault.strerror}); check `install.folder`") from None


def _fill(folder: Path, config: str, manifests: Mapping[str, str], *, has_workers: bool) -> None:
    # The installer consumes the first.
    for name in ("install-config.yaml", "install-config.yaml.bak"):
        write_private(folder / name, config, overwrite=False)
    secrets = _secrets_in(config)
    _run("create manifests", f"--dir={folder}", secrets=secrets)
    if has_workers:
        _keep_workloads_off_masters(folder / _SCHEDULER)
    _add_manifests(folder, manifests)
    _run("create ignition-configs", f"--dir={folder}", secrets=secrets)
    if missing := missing_from(folder):
        raise UserError(
            f"{PROGRAM} did not write {listed(missing)}; use the installer of a 4.x or later release"
        )


def _add_manifests(folder: Path, manifests: Mapping[str, str]) -> None:
    for name, text in manifests.items():
        if any((folder / own / name).exists() for own in ("manifests", "openshift")):
            raise UserError(
                f"{PROGRAM} writes a manifest named {quoted(name)} itself, and nothing was saved; "
                "rename the one in `install.manifests`"
            )
        (folder / "openshift").mkdir(exist_ok=True)
        write_private(folder / "openshift" / name, text, overwrite=False)


def _keep_workloads_off_masters(file: Path) -> None:
    """Routers could land there otherwise, where the balancer does not look."""
    try:
        scheduler = yaml.safe_load(file.read_bytes())
        scheduler["spec"]["mastersSchedulable"] = False
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        raise UserError(f"{PROGRAM} wrote no usable {_SCHEDULER}; use a supported release") from None
    file.write_text(yaml.safe_dump(scheduler))


def _run(command: str, *options: str, secrets: Iterable[str] = ()) -> str:
    try:
        result = subprocess.run(
            [PROGRAM, *command.split(), *options],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
    except OSError as fault:
        raise UserError(f"{PROGRAM} cannot be run ({fault.strerror}); install this machine's build") from None
    if result.returncode:
        said = _without(secrets, result.stdout).strip().splitlines()[-10:]
        raise UserError("\n  ".join([f"`{PROGRAM} {command}` failed, and nothing was saved", *said]))
    return result.stdout


def _secrets_in(config: str) -> list[str]:
    values = yaml.safe_load(config)
    passwords = re.findall(r"://(?:[^:/@]*:)?([^/@]+)@", values.get("proxy", {}).get("httpsProxy", ""))
    in_pull_secret = re.findall(r'":"((?:[^"\\]|\\.)+)"', values["pullSecret"])
    return [*in_pull_secret, *passwords, *map(unquote, passwords)]


def _without(secrets: Iterable[str], text: str) -> str:
    """The installer quotes the values that it refuses."""
    for value in sorted(secrets, key=len, reverse=True):
        text = text.replace(value, "(hidden)")
    return re.sub(r"\{\\*\"auths.*\}", "(hidden)", text)
