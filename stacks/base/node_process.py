"""Settings for a process that does one job and ends."""

import atexit
import functools
import gc
import json
import os
from pathlib import Path


def hurry() -> None:
    # Nearly all that we allocate lives to the end, so searching it for garbage is wasted.
    gc.set_threshold(200_000, 100, 100)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    preload = json.dumps(str(Path(__file__).with_name("preload.cjs")), ensure_ascii=False)
    os.environ["NODE_OPTIONS"] = f"{os.environ.get('NODE_OPTIONS', '')} --require {preload}".strip()


def remember_package_versions() -> None:
    """Every module of every binding searches all of `sys.path` for the version of one package."""
    from importlib import metadata

    vars(metadata)["version"] = functools.cache(metadata.version)
