"""A Lease in the cluster, by which commands on different machines keep out of each other's way."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from kubestacks.kubernetes.kubectl import ApiError, Kubectl
from kubestacks.terminal import duration, printable
from stacks.config.problems import UserError

NAME, NAMESPACE = "kubestacks-roll", "kube-system"
_SECONDS = 120
_RENEWAL_SECONDS = 20


class Lease:
    def __init__(self, kubectl: Callable[[], Kubectl], holder: str) -> None:
        """The same holder may take it again at once, as after a kill."""
        self._kubectl, self._holder, self._turn = kubectl, holder, threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        try:
            self._take()
        except ApiError:
            self._take()  # Another may have been quicker.
        over = threading.Event()

        def keep() -> None:
            while not over.wait(_RENEWAL_SECONDS):
                with suppress(ApiError, UserError):
                    self.renew()

        threading.Thread(target=keep, daemon=True).start()
        try:
            yield
        finally:
            over.set()
            with self._turn, suppress(ApiError, UserError):
                if self._is_ours(self._read()):
                    self._kubectl().run("delete", "lease", NAME, f"--namespace={NAMESPACE}")

    def renew(self) -> None:
        """Refuses if another has had it since, as after this machine slept."""
        with self._turn:
            if not self._is_ours(found := self._read()):
                raise UserError("Another roll has taken over this cluster. Let it end first.")
            self._write(found)

    def _take(self) -> None:
        spec = (found := self._read()).get("spec", {})
        if spec.get("renewTime") and not self._is_ours(found):
            ends = datetime.fromisoformat(spec["renewTime"]) + timedelta(seconds=_SECONDS)
            if ends > datetime.now(UTC):
                raise UserError(
                    f"Another roll is under way, by {printable(spec.get('holderIdentity', ''))}.\n"
                    f"Nothing was changed. If it was killed, its hold lapses within {duration(_SECONDS)}."
                )
        self._write(found)

    def _is_ours(self, lease: dict[str, Any]) -> bool:
        return bool(lease.get("spec", {}).get("holderIdentity") == self._holder)

    def _read(self) -> dict[str, Any]:
        found = self._kubectl().items(
            "leases", f"--namespace={NAMESPACE}", f"--field-selector=metadata.name={NAME}"
        )
        return dict(found[0]) if found else {}

    def _write(self, found: dict[str, Any]) -> None:
        """It fails if anybody has written since `found` was read."""
        lease = {
            "apiVersion": "coordination.k8s.io/v1",
            "kind": "Lease",
            "metadata": found.get("metadata", {"name": NAME, "namespace": NAMESPACE}),
            "spec": {
                "holderIdentity": self._holder,
                "leaseDurationSeconds": _SECONDS,
                "renewTime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}",
            },
        }
        self._kubectl().run(
            "replace" if found else "create", "--validate=false", "--filename=-", given=json.dumps(lease)
        )
