"""Refusal, inside the Terraform itself, to destroy what a cluster cannot lose."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cdktf import TerraformElement, TerraformResource, TerraformStack
from constructs import Construct

from constructs_lib.bad_value import BadValueError
from constructs_lib.consent import VARIABLE, Consent
from constructs_lib.terraform.addresses import address
from constructs_lib.terraform.blocks import address_of
from constructs_lib.terraform.escaping import literal
from constructs_lib.terraform.first_value import Condition, condition_blocks, first_value
from constructs_lib.terraform.guard_names import CONSENT, GUARD, PIN_PREFIX, Suffix, guarded_name

_ID = "protection"


class _Guarded(NamedTuple):
    address: str
    pinned: Mapping[str, object]
    suffix: Suffix | None
    refusal: str | None = None


class Protection(TerraformElement):
    """One per stack, made on first use with the environment's consent. To pass another, create it first.

    `prevent_destroy` on a resource stops its replacement, but is lost when the resource leaves the
    configuration. So a guard, whose block never leaves, has one instance for each protected name.
    """

    def __init__(self, stack: TerraformStack, *, consent: Consent | None = None) -> None:
        super().__init__(stack, _ID)
        self.consent = consent or Consent.from_environment()
        self._guarded: dict[str, _Guarded] = {}

    @classmethod
    def of(cls, scope: Construct) -> "Protection":
        stack = TerraformStack.of(scope)
        found = stack.node.try_find_child(_ID)
        return found if isinstance(found, cls) else cls(stack)

    def protect(
        self,
        name: str,
        resource: TerraformResource,
        *,
        pinned: Mapping[str, object] | None = None,
        suffix: Suffix | None = None,
    ) -> None:
        """Refuse to delete or replace the resource without consent for `name`.

        `pinned` holds the settings whose change would replace it, so that the refusal can name the cause.
        Their values must be known at plan time. With a `suffix`, another thing may have the same name.
        """
        new = _Guarded(address_of(resource), pinned or {}, suffix)
        old = self._guarded.get(name)
        if not old:
            self._guarded[name] = new
        elif old.address == new.address:
            self._guarded[name] = old._replace(pinned=pinned or old.pinned)
        elif old.suffix:  # The later one has the plain key in state that was made before there were suffixes.
            self._add(name + old.suffix, old)
            self._guarded[name] = new
        else:
            self._add(name + (suffix or ""), new)
        if not (self.consent.covers(name) or self.consent.covers(name + (suffix or ""))):
            resource.add_override("lifecycle.prevent_destroy", True)

    def pin(self, name: str, values: Mapping[str, object], refusal: str) -> str:
        """Refuse a change of these values without consent for `name`. Returns the pin's address.

        `refusal` may name the `{setting}` that has changed.
        """
        pin = f"terraform_data.{PIN_PREFIX}{address(name)}"
        guarded = self._guarded.get(name, _Guarded(pin, {}, None))
        self._guarded[name] = guarded._replace(pinned=values, refusal=refusal)
        return pin

    def protect_etcd_membership(self, name: str) -> None:
        self._guarded[name + Suffix.ETCD] = _Guarded(self._guarded[name].address, {}, None)

    def _add(self, key: str, new: _Guarded) -> None:
        if (old := self._guarded.setdefault(key, new)) is not new:
            raise BadValueError(
                f'{old.address} and {new.address} would both be protected as "{key}"', "rename one"
            )

    def to_terraform(self) -> Any:
        guard = {
            "for_each": {literal(name): thing.address for name, thing in self._guarded.items()},
            "input": "${each.value}",
            "lifecycle": {"prevent_destroy": not self.consent.is_total},
        }
        pins = {PIN_PREFIX + address(name): name for name, thing in self._guarded.items() if thing.pinned}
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
            "check": self._announcement(),
        }
        return {kind: content for kind, content in blocks.items() if content}

    def _releases(self) -> list[dict[str, str]]:
        """Move the guard of each freed name to an address that isn't declared, where nothing protects it."""
        names = self.consent.names
        # A thing loses its suffix when its namesake goes, and only the plain name is consent to that.
        staying = {name + thing.suffix for name, thing in self._guarded.items() if thing.suffix}
        freed = (names - staying) | {name + suffix for name in names for suffix in Suffix}
        gone = () if self.consent.is_total else sorted(freed - self._guarded.keys())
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
            for key, value in self._guarded[name].pinned.items()
        }

    def _pin(self, key: str, name: str) -> dict[str, Any]:
        """Compares today's values with the first ones, which only a deploy with consent replaces."""
        today = f"${{local.{key}}}"
        if self.consent.covers(name) or self.consent.covers(guarded_name(name)):
            return {"input": today}
        refusal = self._guarded[name].refusal
        unchanged = (
            Condition(
                f"try(self.input.{setting} == local.{key}.{setting}, true)",
                literal(
                    refusal.format(setting=setting)
                    if refusal
                    else f"Changing the {setting} of {name} destroys it. To consent, set {VARIABLE}={name}."
                ),
            )
            for setting in self._guarded[name].pinned
        )
        return first_value(today, checks=unchanged)

    def _receipt(self) -> dict[str, Any]:
        """Records when a consent was first used."""
        if not self.consent.names:
            return {"lifecycle": {"ignore_changes": "all"}}
        return first_value("${plantimestamp()}", renew_on=self.consent.nonce)

    def _announcement(self) -> dict[str, Any]:
        """A check that fails is a warning, in every run of this configuration."""
        if not self.consent.names:
            return {}
        names = "everything" if self.consent.is_total else ", ".join(sorted(self.consent.names))
        notice = Condition("!local.consent_is_fresh", literal(f"This run has consent to destroy {names}."))
        return {CONSENT: {"assert": condition_blocks([notice])}}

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
