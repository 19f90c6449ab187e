"""What stays with the landing zone after `kubestacks adopt`, turned into `existing` settings."""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from stacks.base.adoption import SUFFIX
from stacks.config.fields import Section, Text, setting
from stacks.config.problems import Problem, error
from stacks.config.validation import Validated, validate
from stacks.ibm.settings import KeyCrn

_Data = dict[str, Any]
_SWITCH = TypeAdapter(bool)


class LeftBehind(Section):
    """The record's `adopted`. Everything goes by its key in the cluster file."""

    resource_groups: dict[Text, Text] = setting("Names in the account.", {})
    object_storage: dict[Text, Text] = setting("Names in the account.", {})
    vpcs: dict[Text, Text] = setting("Ids.", {})
    subnets: dict[Text, dict[Text, Text]] = setting("Ids, by VPC.", {})
    kms: Text | None = setting("The instance's name.")
    keys: dict[Text, KeyCrn] = setting("CRNs, since two keys may have one name.", {})
    block_storage_policy: Text | None = setting("The id of a policy that ours would repeat.")


def as_adopted(data: _Data) -> tuple[_Data, list[Problem]]:
    """Whatever is malformed in `data` stays as it is, for validation to refuse."""
    if "adopted" not in data:
        return data, []
    own = {key: value for key, value in data.items() if key != "adopted"}
    result: Validated[LeftBehind] = validate(LeftBehind, data["adopted"])
    if result.problems or not (left := result.value):
        return own, [error("bad-record", ("adopted",), f"the {SUFFIX} file is damaged", "restore it")]
    own = _rewritten(own, "resource_groups", left.resource_groups, _named)
    own = _rewritten(own, "object_storage", left.object_storage, _named)
    own = _rewritten(
        own, "vpcs", left.vpcs, lambda vpc, id: vpc if _exists(vpc) else vpc | {"existing_id": id}
    )
    own = _rewritten(own, "vpcs", left.subnets, _with_found_subnets)
    if isinstance(own.get("kms"), dict):
        own["kms"] = _kms(own["kms"], left)
    return own, _new_subnets(own, left)


def _rewritten(
    data: _Data, section: str, recorded: Mapping[str, Any], rewrite: Callable[[_Data, Any], _Data]
) -> _Data:
    items = data.get(section)
    if not isinstance(items, dict):
        return data
    known = {
        key: rewrite(item or {}, recorded[key])
        for key, item in items.items()
        if key in recorded and isinstance(item, dict | None)
    }
    return data | {section: items | known}


def _exists(item: _Data) -> bool:
    """What the file itself looks up is not overruled."""
    try:
        existing = _SWITCH.validate_python(item.get("existing") or False)
    except ValidationError:  # A VPC's is its name.
        existing = True
    return existing or bool(item.get("existing_id") or item.get("existing_crn"))


def _without(item: _Data, *keys: str) -> _Data:
    return {key: value for key, value in item.items() if key not in keys}


def _named(item: _Data, name: str) -> _Data:
    return item if _exists(item) else _without(item, "access_tags") | {"name": name, "existing": True}


def _with_found_subnets(vpc: _Data, ids: Mapping[str, str]) -> _Data:
    def found(subnet: _Data, id: str | None) -> _Data:
        bare = _without(subnet, "acl", "acl_id", "public_gateway", "address_prefix")
        return bare if _exists(subnet) else bare | {"existing_id": id}

    keys = vpc["subnets"] if isinstance(vpc.get("subnets"), dict) else ()
    bare = _without(vpc, "access_tags", "gateways", "address_prefixes", "acls")
    return _rewritten(bare, "subnets", {key: ids.get(key) for key in keys}, found)


def _kms(kms: _Data, left: LeftBehind) -> _Data:
    if left.kms:
        kms = _named(kms, left.kms)
    if left.block_storage_policy:
        kms = kms | {"authorize_block_storage": False}
    return _rewritten(
        kms,
        "keys",
        left.keys,
        lambda key, crn: key if _exists(key) else {"existing": True, "existing_crn": crn},
    )


def _new_subnets(data: _Data, left: LeftBehind) -> list[Problem]:
    """Such a subnet would have neither the ACL nor the gateway that the file gives it."""
    vpcs = data.get("vpcs")
    return [
        error(
            "conflict",
            ("vpcs", name, "subnets", key),
            "this VPC stayed with the landing zone, and the subnet is new",
            f"create it there, and give its id as `existing_id`, or under `subnets` in the {SUFFIX} file",
        )
        for name, vpc in (vpcs.items() if isinstance(vpcs, dict) else ())
        if name in left.subnets and isinstance(vpc, dict) and isinstance(vpc.get("subnets"), dict)
        for key, subnet in vpc["subnets"].items()
        if isinstance(subnet, dict) and not _exists(subnet)
    ]
