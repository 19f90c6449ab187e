"""Load only the modules of a prebuilt provider package that are really used."""

import importlib
import importlib.util
import sys
from types import ModuleType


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
