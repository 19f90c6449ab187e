"""The `TF_VAR_*` variables of the user's shell."""

import os
from collections.abc import Mapping
from pathlib import Path

from constructs_lib.consent import announce

PREFIX = "TF_VAR_"


def terraform_variables() -> dict[str, str]:
    """By their names without the prefix."""
    exported = {**_of_the_cdktf_cli(), **os.environ}
    return {name.removeprefix(PREFIX): text for name, text in exported.items() if name.startswith(PREFIX)}


def _of_the_cdktf_cli() -> Mapping[str, str]:
    """The CLI hides `TF_VAR_*` from the app that it runs, and `deploy` would then differ from `plan`."""
    if "CDKTF_OUTDIR" not in os.environ:
        return {}
    import psutil  # type: ignore[import-untyped]

    try:
        for process in psutil.Process().parents():
            program, *arguments = [Path(word).stem for word in process.cmdline()] or [""]
            if program.startswith("node") and "cdktf" in arguments:
                return dict(process.environ())
    except psutil.Error:
        announce(f"warning: the CDKTF CLI's {PREFIX}* cannot be read; write them in the file")
    return {}
