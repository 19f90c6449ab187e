"""Real Terraform on a synthesized stack whose providers are stand-ins that know only their schemas."""

import json
import shutil
from dataclasses import dataclass

from scripts import providers
from tests.conftest import need, need_provider
from tests.support.workspace import plain

CONFIGURATION = "cdk.tf.json"


@dataclass(frozen=True)
class Evaluation:
    """Attributes by address ("type.name" or "data.type.name"), and output values by name."""

    resources: dict
    outputs: dict


def validate(workspace):
    """Fail, in Terraform's words, unless the stack fits its providers' schemas."""
    _need_tools(workspace, _configuration(workspace))
    workspace.terraform("init", "-backend=false")
    return workspace.terraform("validate")


def evaluate(workspace, mocks=None, command="apply"):
    """Evaluate the stack with every provider mocked. With "plan", unknown values are left out.

    `mocks` gives computed attributes, by "type", "data.type", or the address of one block.
    An address's values are laid over its type's. Terraform makes up the rest.
    """
    configuration = _configuration(workspace)
    _need_tools(workspace, configuration)
    folder = _disposable_copy(workspace, configuration)
    (folder / "evaluate.tftest.hcl").write_text(_test_file(configuration, mocks or {}, command))
    workspace.run(workspace.binary, "init", "-no-color", cwd=folder)
    result = workspace.run(workspace.binary, "test", "-verbose", "-json", cwd=folder, status=None)
    messages = [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
    errors = [_describe(message) for message in messages if message["@level"] == "error"]
    if errors or result.returncode:
        raise AssertionError("\n".join(errors) or plain(result)[-4000:])
    found = {message["type"]: message.get(message["type"]) for message in messages}
    return _from_state(found["test_state"]) if command == "apply" else _from_plan(found["test_plan"])


def _configuration(workspace):
    return json.loads((workspace.stack_folder / CONFIGURATION).read_text())


def _need_tools(workspace, configuration):
    need(workspace.binary)
    required = configuration["terraform"].get("required_providers", {})
    sources = {entry["source"].lower() for entry in required.values()}
    for provider in providers.FOR_TESTS:
        if provider.source in sources:
            need_provider(provider)


def _blocks(configuration):
    for section, prefix in (("resource", ""), ("data", "data.")):
        for kind, blocks in configuration.get(section, {}).items():
            for name, block in blocks.items():
                yield prefix + kind, name, block


def _disposable_copy(workspace, configuration):
    """`test` ends by destroying everything, which the stack's own protection would refuse."""
    # As deep as the stack's folder, so that relative paths lead to the same files.
    folder = workspace.stack_folder.parent.with_name("evaluated") / workspace.stack
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(workspace.stack_folder, folder, ignore=shutil.ignore_patterns(".terraform*"))
    configuration["terraform"].pop("backend", None)
    for _, _, block in _blocks(configuration):
        block.get("lifecycle", {}).pop("prevent_destroy", None)
    (folder / CONFIGURATION).write_text(json.dumps(configuration, indent=2))
    return folder


def _test_file(configuration, mocks, command):
    lines = []
    for name in configuration["terraform"].get("required_providers", {}):
        lines.append(f'mock_provider "{name}" {{}}')
        aliases = [block["alias"] for block in configuration["provider"].get(name, []) if "alias" in block]
        lines.extend(f'mock_provider "{name}" {{ alias = "{alias}" }}' for alias in aliases)
    # Types are spelled out per address, as Terraform drops a type's defaults where an address has its own.
    unused = {key for key in mocks if "." in key.removeprefix("data.")}
    for kind, name, _ in _blocks(configuration):
        address = f"{kind}.{name}"
        unused.discard(address)
        if values := mocks.get(kind, {}) | mocks.get(address, {}):
            override = "override_data" if kind.startswith("data.") else "override_resource"
            lines.append(f"{override} {{\n  target = {address}\n  values = {_literal(values)}\n}}")
    assert not unused, f"The stack has nothing at {sorted(unused)}"
    lines.append(f'run "evaluate" {{ command = {command} }}')
    return "\n".join(lines) + "\n"


def _literal(value):
    return json.dumps(value, ensure_ascii=False).replace("${", "$${").replace("%{", "%%{")


def _describe(message):
    diagnostic = message.get("diagnostic", {})
    context = (diagnostic.get("snippet") or {}).get("context")
    return " ".join(filter(None, (message["@message"], diagnostic.get("detail"), context)))


def _from_state(state):
    values = state.get("values", state)  # OpenTofu nests what Terraform puts at the top.
    return Evaluation(
        {item["address"]: item["values"] for item in values.get("root_module", {}).get("resources", [])},
        {name: output.get("value") for name, output in values.get("outputs", {}).items()},
    )


def _from_plan(plan):
    outputs = plan.get("output_changes", {})
    return Evaluation(
        {item["address"]: item["change"]["after"] for item in plan.get("resource_changes", [])},
        {
            name: change.get("after")
            for name, change in outputs.items()
            if change["after_unknown"] is not True
        },
    )
