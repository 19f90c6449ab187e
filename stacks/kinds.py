"""The kinds of cluster. Each is the subpackage of its name, imported when a file asks for it."""

import importlib
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from stacks.config.problems import InvalidFileError, error, listed, nearest, quoted, suggest, unreadable
from stacks.config.readers.document import Document

if TYPE_CHECKING:
    from stacks.base.kind import Kind

KINDS = ("kubespray", "ibm", "rke", "openshift")


def kind_named(name: str) -> "Kind[Any]":
    kind: Kind[Any] = importlib.import_module(f"stacks.{name}").KIND
    return kind


def stated_kind(document: Document, asked: str | None) -> "Kind[Any]":
    stated = document.data.get("kind")
    if isinstance(stated, str) and stated in KINDS and asked in (None, stated):
        return kind_named(stated)
    cause, fix = f"{quoted(stated)} is not a kind", suggest(str(stated), KINDS)
    if not stated:
        cause = "the file states no `kind`"
        if slip := next((key for key in document.data if key != "base" and nearest(key, ["base"])), None):
            fix = f'for {quoted(slip)}, did you mean "base"?'
    elif stated in KINDS:
        cause, fix = f"the file's kind is {stated}", f"leave out --kind {asked}"
    place = replace(document.place(("kind",)), key="")
    raise InvalidFileError(document.file, [replace(error("unknown-kind", (), cause, fix), place=place)])


def kind_by_variables(document: Document, asked: str | None) -> "Kind[Any]":
    """The kind whose original knows the most of the file's variables."""
    if asked:
        return kind_named(asked)
    known = {name: _known(document, kind_named(name)) for name in KINDS}
    best = [name for name in KINDS if known[name] == max(known.values())]
    if len(best) > 1 or not any(known[best[0]]):
        cause = "the variables don't tell which module this file is for"
        raise unreadable(
            document.file, "unknown-kind", None, cause, f"pass --kind with one of {listed(best)}"
        )
    return kind_named(best[0])


def _known(document: Document, kind: "Kind[Any]") -> tuple[int, int]:
    """A wrapper's variables only break a tie."""
    names, wrapper = document.data.keys(), kind.tfvars.wrapper
    wrapped = names & wrapper.variables.model_fields if wrapper else ()
    return len(names & kind.tfvars.variables.model_fields), len(wrapped)
