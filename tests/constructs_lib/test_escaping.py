"""Text stays text, as real Terraform evaluates it."""

import json

import pytest
from cdktf import App, LocalBackend, TerraformLocal, TerraformOutput, TerraformStack
from hypothesis import example, given, settings
from hypothesis import strategies as st

from constructs_lib.terraform.escaping import literal, literal_map
from tests.support.workspace import Workspace

PIECES = [
    "${",
    "%{",
    "$",
    "%",
    "{",
    "}",
    '"',
    "'",
    "\\",
    "\\n",
    "\n",
    "~",
    " ",
    ".",
    "é",
    "var.x",
    "if",
    "//",
    "#",
]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join)


@pytest.mark.slow
@settings(max_examples=4)
@given(st.lists(texts, min_size=150, max_size=150, unique=True))
@example(["$${a}", "$$${a}", "%%{a}", "$%{", "a$", "${~", "__proto__", "constructor", "aB"])
def test_values_keys_and_text_around_a_reference_stay_literal(tmp_path_factory, samples):
    folder = tmp_path_factory.mktemp("text")
    app = App(outdir=str(folder / "cdktf.out"))
    stack = TerraformStack(app, "cluster")
    LocalBackend(stack, path="state")
    token = TerraformLocal(stack, "local", "X").as_string
    value = {
        "map": literal_map({text: text for text in samples}),
        "mixed": [literal(f"{text}{token}{text}{token}") for text in samples],
    }
    TerraformOutput(stack, "text", value=value)
    app.synth()
    workspace = Workspace(folder)

    for verb in (["init"], ["apply", "-auto-approve"]):
        workspace.terraform(*verb)

    assert json.loads((workspace.stack_folder / "state").read_text())["outputs"]["text"]["value"] == {
        "map": {text: text for text in samples},
        "mixed": [f"{text}X{text}X" for text in samples],
    }
