"""`terraform init`, when it is due, and with the providers of the project's lock."""

import hashlib
import json
from pathlib import Path
from typing import Any

from kubestacks.terminal import say
from kubestacks.terraform.old_opentofu import refuse_old_opentofu
from kubestacks.terraform.runner import Terraform
from stacks.base.cluster import Cluster
from stacks.base.provider_lock import LOCK_FILE, committed_lock
from stacks.config.problems import UserError


class Providers:
    def __init__(self, cluster: Cluster[Any], terraform: Terraform, cdktf_folder: Path) -> None:
        self._terraform = terraform
        self._file = committed_lock(cluster)
        self._stamp = terraform.folder / ".terraform/kubestacks-init"
        self.committed = _read(self._file)
        self.wanted = self.committed or _read(cdktf_folder / LOCK_FILE)
        """The lock to start from. Until one is committed, it is that of the last `cdktf deploy`."""
        self.will_commit = False
        self._needs: object = None

    @property
    def lock(self) -> str:
        return _read(self._terraform.folder / LOCK_FILE)

    def install(self, configuration: dict[str, Any]) -> None:
        refuse_old_opentofu(self._terraform, configuration)
        self._needs = configuration["terraform"], configuration.get("module")
        if _read(self._stamp) == self._key() and self._are_in_place():
            return
        self._stamp.unlink(missing_ok=True)
        (self._terraform.folder / LOCK_FILE).write_text(self.wanted, encoding="utf-8")
        trust = {"TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE": "1"} if self._trusts_cache else {}
        try:
            self._terraform.run("init", "-input=false", "-reconfigure", **trust)
        except UserError as failure:
            renew = f"\nIf {self._file} is out of date, run `kubestacks lock` on the cluster file."
            raise UserError(f"{failure}{renew if self.wanted and self.committed else ''}") from None
        self._stamp.parent.mkdir(exist_ok=True)
        self._stamp.write_text(self._key())

    def start_afresh(self) -> None:
        """So that the next `install` takes the newest versions that the configuration allows."""
        self.wanted = ""
        self._stamp.unlink(missing_ok=True)

    def commit(self) -> bool:
        """Whether the project's file changed."""
        if (lock := self.lock) == self.committed:
            return False
        try:
            self._file.write_text(lock, encoding="utf-8")
        except OSError as fault:
            raise UserError(f"cannot write {self._file} ({fault.strerror}); check its owner") from None
        self.committed = self.wanted = lock
        self._stamp.write_text(self._key())
        say(f"Wrote {self._file}, which fixes the providers' versions; commit it.")
        return True

    @property
    def _trusts_cache(self) -> bool:
        """That saves a download, but locks a provider for this platform alone."""
        return not (self.will_commit or self.committed)

    def _key(self) -> str:
        program = self._terraform.program
        inputs = (
            self._needs,
            self.wanted,
            self.lock,
            self._trusts_cache,
            str(program),
            program.stat().st_mtime_ns,
        )
        return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()

    def _are_in_place(self) -> bool:
        """They are links into a cache, which may have been emptied."""
        return all(map(Path.exists, (self._terraform.folder / ".terraform/providers").glob("*/*/*/*/*")))


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return ""
    except OSError as fault:
        raise UserError(f"{file} cannot be read ({fault.strerror}); check its owner") from None
