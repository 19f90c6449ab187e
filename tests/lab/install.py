"""Install MySQL and the OpenStack services in the user's cache."""

import shutil
import sys
import sysconfig
from pathlib import Path

from scripts import conda
from scripts.python_env import uv_install
from scripts.steps import Stamp, run, say
from tests.lab.layout import HERE, MYSQL, SCHEMA, STATE, VENV

LOCK = HERE / "requirements.lock"
MYSQL_SPEC = "mysql-server=9.6"


def _stamp():
    return Stamp(VENV, LOCK.read_text(), MYSQL_SPEC)


def is_installed():
    return _stamp().is_current() and (VENV / "bin/python").exists() and (MYSQL / "bin/mysqld").exists()


def install():
    if is_installed():
        return
    conda.install(MYSQL, MYSQL_SPEC, what="MySQL")
    say(f"Lab: installing OpenStack in {STATE}")
    shutil.rmtree(SCHEMA, ignore_errors=True)
    run(_python(), "-m", "venv", "--clear", "--without-pip", VENV, failure="Cannot create the lab's venv")
    uv_install(VENV / "bin/python", "--require-hashes", "-r", LOCK, what="OpenStack")
    _stamp().write()


def _python():
    """The lock is for Python 3.11, and some of its packages compile against the headers."""
    if sys.version_info[:2] == (3, 11) and Path(sysconfig.get_path("include"), "Python.h").exists():
        return Path(sys.executable).resolve()  # Not the checkout's link to it.
    return conda.install(STATE / "python", "python=3.11", what="Python 3.11") / "bin/python"
