"""The workflow that `init --ci` writes, and what its user has to set up."""

import os
from collections.abc import Iterator
from pathlib import Path

WORKFLOWS = {"github": ".github/workflows/kubestacks.yml"}

_NEEDS = (
    "requirements.txt with the line `kubestacks @ git+https://HOST/kubestacks@COMMIT`, or a wheel's path",
    (
        "`state` in each cluster file, as a runner's disk is lost; and its credentials as secrets:"
        " PG_CONN_STR, AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or TF_HTTP_USERNAME and TF_HTTP_PASSWORD"
    ),
    (
        "for OpenStack, `cloud` in each cluster file, and your clouds.yaml as the secret CLOUDS_YAML;"
        " for IBM Cloud, the secret IC_API_KEY"
    ),
    "`ssh.public_key` as the key itself or a committed file, as a runner has none in ~/.ssh",
)


def needs(folder: Path) -> Iterator[str]:
    yield from _NEEDS
    folder = folder.resolve()
    root = next((above for above in (folder, *folder.parents) if os.path.lexists(above / ".git")), folder)
    if root != folder:
        yield (
            f"a place in {root / '.github/workflows'}, as GitHub looks only at a repository's root;"
            f" there, set its first `working-directory` to {folder.relative_to(root)}"
        )
