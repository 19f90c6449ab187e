"""Which key a server has, as the state tells it."""

import pytest

from constructs_lib.server_marks import KEY, key_digest
from kubestacks.terraform.server_keys import key_digests

PUBLIC = "ssh-ed25519 AAAAnow me@laptop"
PAIR = ("openstack_compute_keypair_v2", "ours", {"name": "ours", "public_key": PUBLIC})
FIRST = ("terraform_data", "first_key_prod", {"input": "first"})
ADDED = ("openstack_compute_keypair_v2", "added", {"name": "added", "public_key": "ssh-rsa AAAAadded"})
OURS = [("openstack_compute_instance_v2", name, {"name": name, "key_pair": "ours"}) for name in "cd"]


@pytest.mark.parametrize(
    ("others", "server", "digest"),
    [
        ([PAIR, FIRST], {"key_pair": "ours", "metadata": {KEY: "marked"}}, "marked"),
        ([], {"key_pair": "ours", "metadata": {KEY: "marked"}}, "marked"),
        ([PAIR, FIRST], {"key_pair": "ours", "metadata": None}, "first"),
        ([PAIR, ("terraform_data", "pin", {"input": "other"})], {"key_pair": "ours"}, key_digest(PUBLIC)),
        ([PAIR, FIRST], {"key_pair": "theirs"}, None),
        ([PAIR, FIRST], {"key_pair": None}, None),
        ([ADDED, PAIR, FIRST], {"key_pair": "ours"}, "first"),
        ([ADDED, PAIR, FIRST, *OURS], {"key_pair": "added"}, key_digest("ssh-rsa AAAAadded")),
    ],
)
def test_the_mark_then_the_first_key_then_the_key_pair(others, server, digest):
    resources = [("openstack_compute_instance_v2", "a_b_1234", server | {"name": "a b"}), *others]

    assert key_digests(iter(resources))["a b"] == digest
