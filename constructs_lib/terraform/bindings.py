"""Shortcuts through the bindings. None changes what is synthesized."""

import importlib
import importlib.util
import sys
import typing
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

_NO_HINTS: dict[str, object] = defaultdict(object)
_MARSHAL = "_make_reference_for_native"


def load_on_demand(package: str) -> None:
    """Register `package` without running its `__init__`, which imports hundreds of resource modules."""
    if package in sys.modules or (spec := importlib.util.find_spec(package)) is None:
        return

    def submodule(name: str) -> ModuleType:
        if importlib.util.find_spec(f"{package}.{name}") is None:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return importlib.import_module(f"{package}.{name}")

    module = importlib.util.module_from_spec(spec)
    vars(module)["__getattr__"] = submodule
    sys.modules[package] = module


@contextmanager
def skip_type_checks(package: str) -> Iterator[None]:
    """Drop the argument checks of the package's loaded modules, as `python -O` would without their bytecode.

    They are half the cost of a server, and repeat what mypy has shown of our own calls.
    """
    hints = SimpleNamespace(**vars(typing) | {"get_type_hints": lambda _: _NO_HINTS})
    unchecked = {"typing": hints, "check_type": lambda **_: None}
    modules = [
        vars(module)
        for name, module in list(sys.modules.items())
        # jsii hides each real module behind one that shows only its public names.
        if name.startswith(package) and name.endswith("._private") and "check_type" in vars(module)
    ]
    checked = [{name: module[name] for name in unchecked} for module in modules]
    for module in modules:
        module.update(unchecked)
    try:
        yield
    finally:
        for module, originals in zip(modules, checked, strict=True):
            module.update(originals)


@contextmanager
def skip_unset_arguments() -> Iterator[None]:
    """Send Node only the arguments that were given. jsii sends a null for each of a resource's dozens."""
    from jsii import _kernel

    thorough: Any = getattr(_kernel, _MARSHAL, None)  # A jsii that lacks it never calls ours.

    def marshal(kernel: object, value: Any) -> object:
        if value is None or type(value) in (str, bool, int):
            return value
        names = getattr(value, "__jsii_name_mapping__", None)
        if names is None or not hasattr(value, "_values"):
            return thorough(kernel, value)
        given = {names[name]: marshal(kernel, each) for name, each in value._values.items()}
        return {"$jsii.struct": {"fqn": value.__jsii_type__, "data": given}}

    setattr(_kernel, _MARSHAL, marshal)
    try:
        yield
    finally:
        setattr(_kernel, _MARSHAL, thorough)
