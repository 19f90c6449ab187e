"""Tags and metadata, as Nova, Neutron and Cinder all take them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from constructs_lib.bad_value import BadValueError
from stacks.config.fields import MaybeEmpty, OneOrMany, matching
from stacks.config.problems import quoted

# Kubespray's terraform.py reads the first three, and Cinder writes the others.
_TAKEN = ("kubespray_groups", "ssh_user", "use_access_ip", "attached_mode", "readonly")


def _free_key(key: str) -> str:
    if key in _TAKEN or key.startswith("kubestacks_"):
        raise BadValueError(f"the key {quoted(key)} is taken", "choose another")
    return key


Tag = Annotated[str, matching(r"[^,/\n]{1,60}", "a tag", "use up to 60 characters, with no `,` or `/`")]
Tags = OneOrMany[Tag]
_Key = Annotated[
    str,
    matching(r"[A-Za-z0-9_:. -]{1,255}", "a metadata key", "use letters, digits, spaces and `_:.-`"),
    AfterValidator(_free_key),
]
Metadata = dict[_Key, Annotated[MaybeEmpty, Field(max_length=255)]]
