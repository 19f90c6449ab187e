"""Give a tfvars file its `TF_VAR_*`, so that a running cluster never changes with the shell unnoticed."""

from collections.abc import Mapping

from stacks.base.state.peek import default_state, identity_in
from stacks.config.environment import PREFIX
from stacks.config.layers import apply_environment
from stacks.config.problems import Place, Problem, Severity, quoted, warning
from stacks.config.readers.document import Document
from stacks.config.tfvars_dialect import Variables


def take_exported(document: Document, model: type[Variables], exported: Mapping[str, str]) -> list[Problem]:
    """Add them to the document. The problems' paths name variables."""
    # Variables cannot move the state, so it is in its default place.
    running = (identity_in(default_state(document.file)) or {}).get("name")
    naming, problems = model.naming, []
    wanted = None if naming in document.data else exported.get(naming)
    if running in model.default_names and wanted not in (None, running):
        # It was deployed without the variable, and a new name would replace all of it.
        exported = {name: text for name, text in exported.items() if name != naming}
        cause = f"the state holds the cluster {quoted(running)}, so {quoted(wanted)} is ignored"
        fix = f"unset it; a cluster {quoted(wanted)} needs a file of its own"
        problems.append(Problem(Severity.WARNING, "name-differs", (), cause, fix, Place(PREFIX + naming)))
    apply_environment(document, model, exported)
    if model.default_names and document.data.get(naming) is None:
        fix = (
            f"write {naming} = {quoted(running)} in the file"
            if running
            else f"write it in the file, or export {PREFIX}{naming}"
        )
        problems.append(warning("no-name", (naming,), "the cluster gets the module's default name", fix))
    if running:
        cause = "this shapes a running cluster, and a deploy from another shell would change it"
        problems += [
            warning(
                "from-environment",
                (name,),
                cause,
                f"write {name} in the file, or unset this if it is not meant",
            )
            for name in document.exported
            if name != naming
        ]
    return problems
