"""Look names and ids up in the cloud, and note each one that leads nowhere."""

from constructs_lib.machine import Id, Ref
from kubestacks.openstack.cloud import IMAGES, Cloud, Listing, Thing
from stacks.config.problems import KeyPath, Problem, Severity, listed, quoted, suggest, warning


class Finder:
    def __init__(self, cloud: Cloud) -> None:
        self.cloud = cloud
        self.problems: dict[Problem, None] = {}
        self._found: dict[tuple[object, ...], Thing | None] = {}

    def note(self, problem: Problem) -> None:
        self.problems[problem] = None

    def zones(self, listing: Listing) -> set[str]:
        """Of Nova or Cinder, those that are available."""
        return {zone["name"] for zone in self.cloud.all(listing) or () if zone["available"]}

    def find(
        self,
        listing: Listing,
        ref: Ref | None,
        path: KeyPath,
        *,
        severity: Severity = Severity.ERROR,
        on_network: str | None = None,
    ) -> Thing | None:
        key = (listing, ref, path, severity, on_network)
        if ref and key not in self._found:
            self._found[key] = self._search(listing, ref, path, severity, on_network)
        return self._found.get(key)

    def _search(
        self, listing: Listing, ref: Ref, path: KeyPath, severity: Severity, on_network: str | None
    ) -> Thing | None:
        noun = listing.noun
        if (things := self.cloud.all(listing)) is None:
            cause = f"the cloud does not list its {noun}s"
            self.note(warning("unchecked", path, cause, "make sure of this one yourself"))
            return None
        if on_network:
            things = [thing for thing in things if thing["network_id"] == on_network]
        things = [thing for thing in things if thing.get("available", True)]
        matches = [
            thing for thing in things if thing.get("id" if isinstance(ref, Id) else "name") == str(ref)
        ]
        if not matches and isinstance(ref, Id) and (hidden := self.cloud.unlisted(listing, ref.value)):
            return hidden
        if len(matches) == 1 or (matches and listing == IMAGES):
            return max(matches, key=lambda thing: thing.get("created_at") or "")
        if matches:
            check, cause = "ambiguous", f"{len(matches)} {noun}s are named {quoted(ref)}"
            fix = f"choose one by id: {listed(sorted(thing['id'] for thing in matches))}"
        else:
            owner, how = "the network" if on_network else "the cloud", "with id " * isinstance(ref, Id)
            check, cause, fix = "unknown", f"{owner} has no {noun} {how}{quoted(ref)}", _fix(ref, things)
        self.note(Problem(severity, f"{check}-{noun.replace(' ', '-')}", path, cause, fix))
        return None


def _fix(ref: Ref, things: list[Thing]) -> str:
    for thing in things:
        if isinstance(ref, Id) and thing.get("name") == ref.value:
            return f"that is a name, and its id is {quoted(thing['id'])}"
        if thing.get("id") == ref and thing.get("name"):
            return f"that is an id, and its name is {quoted(thing['name'])}"
    if isinstance(ref, Id):
        choices = [f"{thing['id']} ({thing.get('name') or 'no name'})" for thing in things]
        return f"use one of {listed(choices, 6)}" if choices else "there is none to choose from"
    return suggest(ref, sorted({thing["name"] for thing in things if thing.get("name")}))
