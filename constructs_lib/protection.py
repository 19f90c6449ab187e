"""Refusal, inside the Terraform itself, to destroy what a cluster cannot lose."""

from collections.abc import Mapping
from typing import Any

from cdktf import TerraformElement, TerraformResource, TerraformStack
from constructs import Construct

from constructs_lib.consent import VARIABLE, Consent
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, first_value
from constructs_lib.terraform.guard_names import CONSENT, ETCD_SUFFIX, GUARD, PIN_PREFIX

_ID = "protection"


class Protection(TerraformElement):
    """One per stack, made on first use with the environment's consent. To pass another, create it first.

    `prevent_destroy` on a resource stops its replacement, but is lost when the resource leaves the
    configuration. So a guard, whose block never leaves, has one instance for each protected name.
    """

    def __init__(self, stack: TerraformStack, *, consent: Consent | None = None) -> None:
        super().__init__(stack, _ID)
        self.consent = consent or Consent.from_environment()
        self._addresses: dict[str, str] = {}
        self._pins: dict[str, Mapping[str, object]] = {}

    @classmethod
    def of(cls, scope: Construct) -> "Protection":
        stack = TerraformStack.of(scope)
        found = stack.node.try_find_child(_ID)
        return found if isinstance(found, cls) else cls(stack)

    def protect(
        self, name: str, resource: TerraformResource, *, pinned: Mapping[str, object] | None = None
    ) -> None:
        """Refuse to delete or replace the resource without consent for `name`.

        `pinned` holds the settings whose change would replace it, so that the refusal can name the cause.
        Their values must be known at plan time.
        """
        self._addresses[name] = address_of(resource)
        if pinned:
            self._pins[name] = pinned
        if not self.consent.covers(name):
            resource.add_override("lifecycle.prevent_destroy", True)

    def protect_etcd_membership(self, name: str) -> None:
        self._addresses[name + ETCD_SUFFIX] = self._addresses[name]

    def to_terraform(self) -> Any:
        guard = {
            "for_each": {literal(name): where for name, where in self._addresses.items()},
            "input": "${each.value}",
            "lifecycle": {"prevent_destroy": not self.consent.is_total},
        }
        pins = {PIN_PREFIX + address(name): name for name in self._pins}
        resources = {
            GUARD: guard,
            CONSENT: self._receipt(),
            **{key: self._pin(key, name) for key, name in pins.items()},
        }
        local_values = {key: self._pinned_values(name) for key, name in pins.items()} | self._expiry()
        blocks = {
            "resource": {"terraform_data": resources},
            "locals": local_values,
            "moved": self._releases(),
        }
        return {kind: content for kind, content in blocks.items() if content}

    def _releases(self) -> list[dict[str, str]]:
        """Move the guard of each freed name to an address that isn't declared, where nothing protects it."""
        freed = {name + suffix for name in self.consent.names for suffix in ("", ETCD_SUFFIX)}
        gone = () if self.consent.is_total else sorted(freed - self._addresses.keys())
        return [
            {
                "from": f"terraform_data.{GUARD}[{_hcl_string(name)}]",
                "to": f"terraform_data.released_{address(name)}",
            }
            for name in gone
        ]

    def _pinned_values(self, name: str) -> dict[str, object]:
        return {
            key: literal(value) if isinstance(value, str) else value
            for key, value in self._pins[name].items()
        }

    def _pin(self, key: str, name: str) -> dict[str, Any]:
        """Compares today's values with the first ones, which only a deploy with consent replaces."""
        today = f"${{local.{key}}}"
        if self.consent.covers(name):
            return {"input": today}
        unchanged = (
            Condition(
                f"try(self.input.{setting} == local.{key}.{setting}, true)",
                literal(f"Changing the {setting} of {name} destroys it. To consent, set {VARIABLE}={name}."),
            )
            for setting in self._pins[name]
        )
        return first_value(today, checks=unchanged)

    def _receipt(self) -> dict[str, Any]:
        """Records when a consent was first used."""
        if not self.consent.names:
            return {"lifecycle": {"ignore_changes": "all"}}
        return first_value("${plantimestamp()}", renew_on=self.consent.nonce)

    def _expiry(self) -> dict[str, str]:
        """A failed conversion, since `destroy` turns failed conditions into warnings."""
        if not self.consent.names:
            return {}
        expires = self.consent.expires.isoformat(timespec="seconds")
        fresh = (
            f'timecmp(plantimestamp(), "{expires}") < 0 && terraform_data.{CONSENT}.input == plantimestamp()'
        )
        refusal = f"The consent from {VARIABLE} is used up or has expired. Synthesize again."
        return {"consent_is_fresh": f'${{tobool({fresh} ? "true" : "{refusal}")}}'}


def _hcl_string(text: str) -> str:
    return '"' + literal(text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")) + '"'
