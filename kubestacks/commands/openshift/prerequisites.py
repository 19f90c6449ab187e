"""What both OpenShift commands ask for before they start."""

import shutil

from stacks.config.problems import UserError


def require_program(name: str) -> None:
    if not shutil.which(name):
        raise UserError(f"{name} is not on PATH; install the one of your OpenShift or OKD release")
