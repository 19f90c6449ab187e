"""Each room of the source imports only what it may, and bad input is refused before Node starts."""

import ast
import subprocess
import sys
from fnmatch import fnmatchcase

import pytest

from stacks.kinds import KINDS
from tests.support.clusters import ROOT

PACKAGES = ("imports", "constructs_lib", "stacks", "kubestacks")


def under(package, names):
    return [f"{package}.{name}" for name in names.split()]


VALUES = under(
    "constructs_lib",
    "arguments bad_value boot cloud_init cloud_provider consent dns kubespray machine reference roles"
    " secret server_marks traffic",
)
PLAIN_TERRAFORM = under(
    "constructs_lib.terraform", "addresses bindings escaping first_value guard_names resource_types versions"
)
TERRAFORM = ["constructs_lib.terraform", *VALUES]
ANY_CLOUD = under("constructs_lib", "cloudflare inventory protection")
CLOUDS = under("constructs_lib", "equinix ibm openstack")
CONFIG = ["constructs_lib", "stacks.config"]
SHARED_STACKS = [*CONFIG, "stacks.base", "stacks.openstack"]
NO_KIND = [*SHARED_STACKS, *under("stacks", "app extension kinds loader project testing")]
HELPERS = under("kubestacks", "custom_app folder_lock private_file terminal")
FOR_COMMANDS = [
    *NO_KIND,
    *HELPERS,
    *under("kubestacks", "terraform access kubernetes openstack preflight deployment installation rolling"),
]
COMMANDS = [path.stem for path in (ROOT / "kubestacks/commands").glob("[a-z]*")]

# A module is in the room with the longest name that holds it, and may import that room and those listed.
ROOMS = {
    **dict.fromkeys(VALUES, (*VALUES, *PLAIN_TERRAFORM)),
    "constructs_lib.terraform": under("constructs_lib", "arguments bad_value consent secret"),
    **dict.fromkeys(ANY_CLOUD, TERRAFORM),
    **dict.fromkeys(CLOUDS, (*TERRAFORM, *ANY_CLOUD, "imports")),
    **dict.fromkeys(under("constructs_lib", "openshift rke"), (*TERRAFORM, *ANY_CLOUD, *CLOUDS, "imports")),
    "stacks.config": VALUES,
    "stacks.base": CONFIG,
    "stacks.base.kind": [*CONFIG, "stacks.base", "stacks.openstack.topology"],  # For a type alone.
    "stacks.openstack": [*CONFIG, "stacks.base", "stacks.project"],
    **{f"stacks.{kind}": SHARED_STACKS for kind in KINDS},
    **{f"stacks.{kind}.tfvars": ["stacks.config", f"stacks.{kind}.settings"] for kind in KINDS},
    **dict.fromkeys(under("stacks", "app extension kinds loader project testing"), NO_KIND),
    **dict.fromkeys(
        [*HELPERS, *under("kubestacks", "interpreter hangup")],
        (*CONFIG, "stacks.project", "kubestacks.terminal"),
    ),
    "kubestacks.terraform": [*NO_KIND, *HELPERS, "kubestacks.openstack.environment"],
    "kubestacks.openstack": NO_KIND,
    "kubestacks.preflight": [*NO_KIND, "kubestacks.openstack"],
    "kubestacks.deployment": [*NO_KIND, *HELPERS, *under("kubestacks", "terraform openstack preflight")],
    "kubestacks.access": [*NO_KIND, *HELPERS, "kubestacks.terraform"],
    "kubestacks.kubernetes": [*NO_KIND, *HELPERS, "kubestacks.access"],
    "kubestacks.installation": [*NO_KIND, *HELPERS, *under("kubestacks", "terraform access kubernetes")],
    "kubestacks.rolling": FOR_COMMANDS,
    **{f"kubestacks.commands.{command}": FOR_COMMANDS for command in COMMANDS},
    "kubestacks.commands.adopt": [*FOR_COMMANDS, "stacks.kubespray", "stacks.ibm"],
    "kubestacks.commands.openshift": [*FOR_COMMANDS, "stacks.openshift"],
    "kubestacks.cli": [*FOR_COMMANDS, "kubestacks.commands"],
    "kubestacks.__main__": ["kubestacks.cli"],
}
# In `stacks` and `kubestacks`, nothing else may start Node when it is imported.
STARTS_NODE = ("stacks.*.stack", "stacks.openshift.on_*", "stacks.openshift.platform_resources")

MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for package in PACKAGES[1:]
    for file in sorted((ROOT / package).rglob("*.py"))
    if "templates" not in file.parts
}


def is_in(module, rooms):
    return any(f"{module}.".startswith(f"{room}.") for room in rooms)


def room_of(module):
    return max((room for room in ROOMS if is_in(module, [room])), key=len, default=None)


def imported_by(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def loaded_node(program):
    report = "import sys; print([name for name in sys.modules if name.startswith('jsii')][:1])"
    printed = subprocess.check_output([sys.executable, "-c", f"{program}\n{report}"], cwd=ROOT, text=True)
    return printed.splitlines()[-1] != "[]"


def test_every_module_has_a_room():
    assert {module for module in MODULES if not room_of(module)} == {*PACKAGES[1:], "kubestacks.commands"}


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_imports_only_what_it_may(room):
    modules = [module for module in MODULES if room_of(module) == room]
    offences = [
        (module, name)
        for module in modules
        for name in imported_by(module)
        if is_in(name, [*PACKAGES, "tests", "scripts", "main"]) and not is_in(name, [room, *ROOMS[room]])
    ]
    assert modules
    assert offences == []


def test_no_command_but_adopt_and_openshift_names_a_kind():
    named = [
        (module, node.value)
        for module, file in MODULES.items()
        if is_in(module, ["kubestacks"])
        and not is_in(module, under("kubestacks.commands", "adopt openshift"))
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.Constant) and node.value in KINDS
    ]
    assert named == []


def test_constructs_read_no_file_and_only_consent_from_the_environment():
    outward = [
        (module, name)
        for module in MODULES
        for name in (imported_by(module) if is_in(module, ["constructs_lib"]) else ())
        if is_in(name, ["os", "pathlib", "pydantic", "lark"])
    ]
    assert outward == [("constructs_lib.consent", "os")]


def test_plain_modules_never_start_node():
    others = [module for module in MODULES if not is_in(module, ["constructs_lib", "kubestacks.__main__"])]
    plain = [module for module in others if not any(fnmatchcase(module, name) for name in STARTS_NODE)]
    assert not loaded_node(f"import {', '.join([*VALUES, *PLAIN_TERRAFORM, *plain])}")
    assert loaded_node("import stacks.base.stack")


def test_check_convert_and_diagram_never_start_node():
    files = [*ROOT.glob("clusters/*-stack.yaml"), *ROOT.glob("tests/scenarios/*.tfvars")]
    runs = [[command, str(file)] for command in ("check", "convert", "diagram") for file in files]
    assert not loaded_node(
        "from click.testing import CliRunner; from kubestacks.cli import cli\n"
        f"assert not any(CliRunner().invoke(cli, words).exit_code for words in {runs})"
    )
