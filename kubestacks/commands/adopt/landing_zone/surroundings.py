"""The file's groups, VPCs, storage and keys, found in the old state."""

from typing import Any

from constructs_lib.terraform.resource_types import KMS_KEY, SUBNET, VPC
from kubestacks.commands.adopt.old_state import Entry, OldState
from kubestacks.commands.adopt.refusal import differs, has
from stacks.config.problems import KeyPath, Problem, quoted
from stacks.ibm.settings import IbmSettings, VpcSettings

POLICY = "ibm_iam_authorization_policy"
KUBERNETES, BLOCK_STORAGE = "containers-kubernetes", "server-protect"
_GROUP, _INSTANCE = "ibm_resource_group", "ibm_resource_instance"


class Surroundings:
    """Goes by what things are, since their addresses differ by release and by pattern.

    An id is None if the file looks the thing up, and the old state doesn't know it.
    """

    def __init__(self, settings: IbmSettings, old: OldState) -> None:
        self.settings, self.old = settings, old
        self.problems: list[Problem] = []
        self.vpc_ids: dict[str, str | None] = {}
        self.subnet_ids: dict[tuple[str, str], str | None] = {}
        self.key_ids: dict[str, str | None] = {}
        self._left: dict[str, Any] = {}
        self._group_names = {
            key: settings.name_of(key, group) for key, group in settings.resource_groups.items()
        }
        for key, name in self._group_names.items():
            if not settings.resource_groups[key].existing:
                self._leave(("resource_groups", key), self._find(_GROUP, name=name), "name", f"group {name}")
        for key, vpc in settings.vpcs.items():
            self._find_vpc(key, vpc)
        self._find_storage()
        self._kms = self._find(_INSTANCE, name=settings.kms.name, service="kms") or self._find(
            _INSTANCE, name=settings.kms.name, service="hs-crypto"
        )
        self._find_keys()

    def record(self) -> dict[str, Any]:
        policy = self.instance_policy(BLOCK_STORAGE)
        return self._left | ({"block_storage_policy": policy["id"]} if policy else {})

    def other_group(self, path: KeyPath, key: str | None, entry: Entry) -> list[Problem]:
        """A problem, if the entry is not in the file's group."""
        group = self._find(_GROUP, id=entry["resource_group_id"])
        name = group["name"] if group else entry["resource_group_name"]
        if not name or name == self._group_names.get(key or ""):
            return []
        return [has((*path, "resource_group"), f"{entry['name']} is in the resource group {quoted(name)}")]

    def key_policies(self) -> list[Entry]:
        """Those that the landing zone makes for its clusters, and deletes with them."""
        return [
            policy
            for policy in self.old.all(POLICY)
            if policy["source_service_name"] == KUBERNETES
            and _target(policy, "serviceName", "target_service_name") in ("kms", "hs-crypto")
        ]

    def instance_policy(self, source: str) -> Entry | None:
        """One like ours, for all keys of the instance, as the landing zone made them before v7."""
        narrower = ("source_resource_instance_id", "source_resource_group_id", "target_resource_group_id")
        return next(
            (
                policy
                for policy in self.old.all(POLICY)
                if self._kms
                and policy["source_service_name"] == source
                and policy["target_service_name"] == self._kms["service"]
                and policy["target_resource_instance_id"] == self._kms["guid"]
                and not _target(policy, "resourceType", "target_resource_type")
                and not any(policy[name] for name in narrower)
            ),
            None,
        )

    def _find(self, type: str, **wanted: object) -> Entry | None:
        entries = (*self.old.all(type), *(entry for entry in self.old.looked_up if entry.type == type))
        return next(
            (
                entry
                for entry in entries
                if all(value and entry[key] == value for key, value in wanted.items())
            ),
            None,
        )

    def _leave(self, path: KeyPath, entry: Entry | None, attribute: str, what: str, *where: str) -> None:
        """Record the entry's attribute, at `where` or else at `path`."""
        if not (entry and isinstance(entry[attribute], str) and entry[attribute]):
            fix = "describe what is running, and add to it after adopting"
            self.problems.append(differs(path, f"the state has no {what}", fix))
            return
        *outer, last = map(str, where or path)
        holder = self._left
        for step in outer:
            holder = holder.setdefault(step, {})
        holder[last] = entry[attribute]

    def _find_vpc(self, key: str, vpc: VpcSettings) -> None:
        name = f"{self.settings.name}-{key}"
        if vpc.is_existing:
            found = self._find(VPC, name=vpc.existing)
        else:
            # The landing zone dropped the suffix in v7.4.4.
            found = self._find(VPC, name=f"{name}-vpc") or self._find(VPC, name=name)
            self._leave(("vpcs", key), found, "id", f"VPC {name}")
            if not found:
                return
        id = self.vpc_ids[key] = vpc.existing_id or (found["id"] if found else None)
        self._left.setdefault("subnets", {})[key] = {}
        for own, subnet in vpc.subnets.items():
            if subnet.is_existing:
                found = self._find(SUBNET, vpc=id, name=own)
            else:
                found = self._find(SUBNET, vpc=id, ipv4_cidr_block=subnet.cidr)
                path = ("vpcs", key, "subnets", own, "cidr")
                self._leave(path, found, "id", f"subnet {subnet.cidr} in {name}", "subnets", key, own)
            self.subnet_ids[key, own] = subnet.existing_id or (found["id"] if found else None)

    def _find_storage(self) -> None:
        service = "cloud-object-storage"
        for key, storage in self.settings.object_storage.items():
            if storage.existing:
                continue
            name = self.settings.name_of(key, storage)
            # Its name may end in a random suffix.
            by_key = (
                one for one in self.old.all(_INSTANCE) if one.index == key and one["service"] == service
            )
            found = self._find(_INSTANCE, name=name, service=service) or next(by_key, None)
            self._leave(("object_storage", key), found, "name", f"object storage {name}")
            if found and storage.resource_group:
                self.problems += self.other_group(("object_storage", key), storage.resource_group, found)

    def _find_keys(self) -> None:
        kms = self.settings.kms
        if kms.name and not (kms.existing or kms.hyper_protect):
            self._leave(("kms", "name"), self._kms, "name", f"Key Protect instance {kms.name}", "kms")
            if not self._kms:
                return
            if kms.resource_group:
                self.problems += self.other_group(("kms",), kms.resource_group, self._kms)
        for name, key in kms.keys.items():
            found = self._find(KMS_KEY, key_name=name, instance_id=self._kms and self._kms["guid"])
            if not (key.existing or key.existing_crn):
                self._leave(("kms", "keys", name), found, "crn", f"key {name}", "keys", name)
            crn = key.existing_crn or (found and found["crn"])
            self.key_ids[name] = str(crn).rpartition(":")[2] if crn else None


def _target(policy: Entry, name: str, argument: str) -> object:
    """A policy says it either in an argument or in a block."""
    stated = (
        block.get("value") for block in policy.blocks("resource_attributes") if block.get("name") == name
    )
    return next(stated, None) or policy[argument]
