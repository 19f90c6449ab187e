"""A plan in a file: Terraform's own, with what it was made from and what it said in the cluster's terms."""

import io
import os
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from kubestacks.deployment.cloud_checks import cloud_of
from kubestacks.deployment.work import Task
from kubestacks.openstack.location import Location
from kubestacks.private_file import write_private
from kubestacks.terraform.workspace import Workspace
from stacks.config.problems import UserError, listed, quoted

MOST_BYTES = 2**28
_MANIFEST, _PLAN = "kubestacks.json", "terraform.tfplan"


class SavedPlan(BaseModel):
    version: Literal[1] = 1
    stack: str
    consent: frozenset[str]
    digests: dict[str, str]
    state: tuple[str, int]
    """Its lineage and serial."""
    location: Location
    lock: str
    has_changes: bool
    text: str
    tasks: list[Task]
    afterwards: list[str]


def state_version(state: Mapping[str, Any]) -> tuple[str, int]:
    """All empty states are alike, since a backend may make one just by being asked."""
    return (state["lineage"], state["serial"]) if state.get("resources") else ("", 0)


def location_of(workspace: Workspace) -> Location:
    with cloud_of(workspace.cluster) as cloud:
        return cloud.location if cloud else Location()


def write_plan(path: Path, saved: SavedPlan, terraforms: Path) -> None:
    if os.path.isfile(path) and path.stat().st_size and not zipfile.is_zipfile(path):  # noqa: PTH113
        raise UserError(f"{path} exists and is no plan, so it was left alone; choose another path")
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, saved.model_dump_json())
        archive.write(terraforms, _PLAN)
    write_private(path, content.getvalue(), overwrite=True)


def read_plan_file(path: Path) -> tuple[SavedPlan, bytes]:
    """Ours, and Terraform's."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(archive.getinfo(name).file_size for name in (_MANIFEST, _PLAN)) > MOST_BYTES:
                raise UserError(f"{path} holds over {MOST_BYTES // 2**20} MiB; name a file from `plan --out`")
            return SavedPlan.model_validate_json(archive.read(_MANIFEST)), archive.read(_PLAN)
    except OSError as fault:
        raise UserError(f"{path} cannot be read ({fault.strerror}); name a file from `plan --out`") from None
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError, RuntimeError):
        raise UserError(
            f"{path} is damaged, or not from this release's `kubestacks plan --out`; save the plan again"
        ) from None


def require_current(path: Path, saved: SavedPlan, workspace: Workspace) -> dict[str, Any]:
    """Refuse the plan unless all that it was made from is unchanged. Returns the state."""
    cluster = workspace.cluster

    def stale(cause: str) -> UserError:
        return UserError(f"{path} is stale, so nothing was changed: {cause}; plan again")

    if saved.stack != cluster.stack_name:
        raise UserError(
            f"{path} is a plan for {quoted(saved.stack)}, not {quoted(cluster.stack_name)}; name its file"
        )
    now = workspace.digests(saved.consent)
    if changed := sorted(name for name in now | saved.digests if now.get(name) != saved.digests.get(name)):
        if "" in changed:
            raise stale(f"{cluster.file}, a file that it names, a --var or kubestacks itself has changed")
        raise stale(f"{listed(changed)} is not what it was")
    if workspace.providers.committed not in ("", saved.lock):
        raise stale("the provider lock has changed")
    workspace.providers.wanted = saved.lock
    workspace.use(workspace.configuration(frozenset()))
    if state_version(state := workspace.state()) != saved.state:
        raise stale("the state has changed")
    # The configuration's own check of this ran when the plan was made, with the credentials of that time.
    saved.location.require(location_of(workspace), str(path))
    return state
