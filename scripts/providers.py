"""A filesystem mirror of Terraform providers, so that tests never ask a registry."""

import json
import platform
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from scripts import conda, programs
from scripts.steps import BIN, ROOT, TOOLS, SetupError, link, run, say

MIRROR = TOOLS / "providers"
CLI_CONFIG = TOOLS / "terraformrc"
# The default hosts in Terraform's and OpenTofu's provider addresses.
HOSTS = ("registry.terraform.io", "registry.opentofu.org")


@dataclass(frozen=True)
class Provider:
    """Built from `go_module`, played by a stand-in that serves `schema`, or else taken from conda-forge."""

    source: str
    version: str
    go_module: str | None = None
    schema: str | None = None

    @property
    def type(self) -> str:
        return self.source.partition("/")[2]

    @property
    def name(self) -> str:
        return f"terraform-provider-{self.type}"


OPENSTACK = Provider(
    "terraform-provider-openstack/openstack",
    "3.4.0",
    go_module="github.com/terraform-provider-openstack/terraform-provider-openstack/v3",
)
# What Kubespray's module runs on, to build clusters for `adopt`.
OLD_OPENSTACK = Provider(OPENSTACK.source, "1.31.0")
IBM = Provider("ibm-cloud/ibm", "2.5.0", schema="schemas/ibm.json")
RKE = Provider("rancher/rke", "1.7.5", schema="schemas/rke.json")
EQUINIX = Provider("equinix/equinix", "4.16.1", schema="schemas/equinix.json")
CLOUDFLARE = Provider("cloudflare/cloudflare", "5.22.0", schema="schemas/cloudflare.json")
TIME = Provider("hashicorp/time", "0.14.0")
RANDOM = Provider("hashicorp/random", "3.9.0")
LOCAL = Provider("hashicorp/local", "2.9.0")
FOR_TESTS = (OPENSTACK, OLD_OPENSTACK, IBM, RKE, EQUINIX, CLOUDFLARE, TIME, RANDOM, LOCAL)


def install(provider: Provider) -> None:
    _write_cli_config()
    folder = TOOLS / "provider-builds" / f"{provider.name}-{provider.version}"
    place = Path(provider.source, provider.version, _platform(), f"{provider.name}_v{provider.version}")
    binary = _stand_in(ROOT / provider.schema, folder / provider.name) if provider.schema else None
    if all((MIRROR / host / place).exists() for host in HOSTS):
        return
    if binary is None:
        binary = _build(provider, folder) if provider.go_module else _from_conda(provider, folder)
    for host in HOSTS:
        link(MIRROR / host / place, binary)


def _write_cli_config() -> None:
    MIRROR.mkdir(parents=True, exist_ok=True)
    text = (
        "disable_checkpoint = true\n"
        "provider_installation {\n"
        f"  filesystem_mirror {{ path = {json.dumps(str(MIRROR))} }}\n"
        "}\n"
    )
    _write_if_changed(CLI_CONFIG, text)


def _write_if_changed(file: Path, text: str) -> None:
    if not file.exists() or file.read_text() != text:  # Terraform may be reading it.
        file.write_text(text)


def _platform() -> str:
    machine = platform.machine()
    return f"{sys.platform}_{ {'x86_64': 'amd64', 'aarch64': 'arm64'}.get(machine, machine) }"


def _stand_in(schema: Path, launcher: Path) -> Path:
    # -P keeps the modules in scripts/ from shadowing libraries.
    command = (BIN / "python", "-P", ROOT / "scripts/schema_provider.py", schema)
    launcher.parent.mkdir(parents=True, exist_ok=True)
    _write_if_changed(launcher, f"#!/bin/sh\nexec {shlex.join(map(str, command))}\n")
    launcher.chmod(0o755)
    return launcher


def _build(provider: Provider, folder: Path) -> Path:
    programs.install(programs.GO)
    say(f"Building {provider.name} {provider.version}, which takes minutes the first time")
    module = f"{provider.go_module}@v{provider.version}"
    run(BIN / "go", "install", module, env={"GOBIN": str(folder)}, failure=f"Cannot build {provider.name}")
    return folder / provider.name


def _from_conda(provider: Provider, folder: Path) -> Path:
    spec = f"{provider.name}={provider.version}"
    conda.install(folder, spec, what=f"{provider.name} {provider.version}", dependencies=False)
    for path in folder.rglob(f"{provider.name}*"):
        if path.is_file() and shutil.which(path):
            return path
    raise SetupError(f"conda-forge's {spec} holds no provider")
