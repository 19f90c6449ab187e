"""Files of a CA's certificates, whose text goes into the Terraform."""

from collections.abc import Iterator

from stacks.base.settings import ClusterSettings
from stacks.config.pem import count_certificates, may_hold_private_key
from stacks.config.problems import KeyPath, Problem, error, quoted


def check_authority(settings: ClusterSettings, name: str | None, path: KeyPath) -> Iterator[Problem]:
    if (text := settings.text_of(name)) is None:
        return
    if may_hold_private_key(text):
        yield error("secret", path, f"{quoted(name)} holds a private key", "give the certificates alone")
    elif not count_certificates(text):
        yield error("bad-value", path, f"{quoted(name)} holds no certificate", "give one in PEM")
