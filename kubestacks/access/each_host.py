"""Run a script as root on many hosts."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from kubestacks.access.hosts import DeployedCluster, DeployedHost
from kubestacks.access.remote import AttemptError, as_root, on_any

# A jump host's sshd starts to drop logins when ten are under way.
_AT_ONCE = 8


def on_each(deployed: DeployedCluster, names: Iterable[str], script: str) -> dict[str, str | AttemptError]:
    """Each one's output, or its failure."""
    closed: dict[str | None, AttemptError] = {}

    def attempt(server: DeployedHost, jump: DeployedHost | None) -> str:
        # Or each host would wait in turn for a jump host that is down.
        if jump and jump.name in closed:
            raise closed[jump.name]
        try:
            return as_root(server, jump, script)
        except AttemptError as failure:
            if jump and failure.host is jump:
                closed[jump.name] = failure
            raise

    def on(name: str) -> str | AttemptError:
        try:
            return on_any(deployed, [deployed.hosts[name]], deployed.jump_group, attempt)
        except AttemptError as failure:
            return failure

    pool, names = ThreadPoolExecutor(_AT_ONCE), list(names)
    try:
        return dict(zip(names, pool.map(on, names), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
