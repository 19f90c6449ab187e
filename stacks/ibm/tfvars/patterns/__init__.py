"""The landing zone's `roks` and `mixed` patterns, which compute its variables from a few of their own."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from stacks.config.overrides import OVERRIDE, holds_sections
from stacks.config.readers.document import Document
from stacks.config.tfvars_dialect import Translation, Unwrapped, Wrapper
from stacks.ibm.tfvars.checks import FIXES, check_variables
from stacks.ibm.tfvars.patterns.checks import PATTERN_FIXES, check_pattern
from stacks.ibm.tfvars.patterns.choice import choose
from stacks.ibm.tfvars.patterns.config import config, left_out
from stacks.ibm.tfvars.patterns.override import Overridden, read_override
from stacks.ibm.tfvars.patterns.variables import PatternVariables


def _is_for_a_pattern(document: Document, exported: Mapping[str, str]) -> bool:
    from_shell = "clusters" in exported or "{" in exported.get("vpcs", "")
    has_sections = holds_sections(document.data) or document.file.name.lower().endswith(OVERRIDE)
    return not has_sections and ("pattern" in document.data or not from_shell)


def _unwrap(variables: PatternVariables, document: Document) -> Unwrapped:
    override = read_override(variables, document)
    pattern, doubts = choose(variables, override.sections.keys())
    p = variables.as_read_by(pattern)
    computed = Translation(document, config(p))
    unbuilt = left_out(p, override.sections.keys())
    problems = [*doubts, *check_pattern(variables, pattern, override.sections.keys())]
    return Unwrapped(
        document=Overridden(document.file, computed.data | override.sections, computed=computed, by=override),
        problems=[
            *override.problems,
            *(replace(q, place=computed.place_of_variable(q.path)) for q in problems),
        ],
        check=partial(check_variables, unbuilt=unbuilt, of=f"the {pattern} pattern" if unbuilt else ""),
        fixes=FIXES if "clusters" in override.sections else FIXES | PATTERN_FIXES,
    )


PATTERNS = Wrapper(variables=PatternVariables, takes=_is_for_a_pattern, unwrap=_unwrap)
