"""Run the Python files that a cluster file names under `extend`."""

import inspect
import os
import runpy
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from constructs_lib.bad_value import BadValueError
from stacks.base.cluster import Cluster
from stacks.config.problems import InvalidFileError, Problem, UserError, error, quoted
from stacks.project import project_of

if TYPE_CHECKING:
    from stacks.base.stack import ClusterStack

OUR_PACKAGES = ("constructs_lib", "imports", "kubestacks", "stacks")


def check_extensions(cluster: Cluster[Any]) -> Iterator[Problem]:
    """None is run, so that checking a file is safe whoever wrote it."""
    for index, (name, file) in enumerate(zip(cluster.settings.extend, cluster.extensions, strict=True)):
        if not os.path.isfile(file):  # noqa: PTH113 (Path's raises for a name that is too long)
            fix = "give a Python file's path, starting from this file's folder"
            yield error("no-file", ("extend", index), f"there is no file {quoted(name)}", fix)


def apply_extensions(stack: "ClusterStack[Any]") -> None:
    from constructs_lib.terraform.logical_ids import reserving_addresses

    cluster = stack.cluster
    for index, file in enumerate(cluster.extensions):
        with _importing_beside(file, cluster), blaming_extensions(cluster), reserving_addresses(stack):
            extend: Any = runpy.run_path(str(file), run_name=file.stem + "_extension").get("extend")
            if is_usable := _takes_a_stack(extend):
                extend(stack)
        if not is_usable:
            cause = f"{quoted(cluster.settings.extend[index])} has no plain function `extend` of one argument"
            problem = error("no-extend-function", (), cause, "add `def extend(stack):` to it")
            raise InvalidFileError(cluster.file, [replace(problem, place=cluster.place(("extend", index)))])


def _takes_a_stack(extend: Any) -> bool:
    """Calling a coroutine or a generator would run none of it."""
    deferred = (inspect.iscoroutinefunction, inspect.isgeneratorfunction, inspect.isasyncgenfunction)
    try:
        inspect.signature(extend).bind(None)
    except (TypeError, ValueError):
        return False
    return not any(is_one(extend) for is_one in deferred)


@contextmanager
def blaming_extensions(*clusters: Cluster[Any]) -> Iterator[None]:
    """Report a fault with the user's own frames. Their `print` stays out of output that programs read."""
    if not (files := [str(cluster.file) for cluster in clusters if cluster.settings.extend]):
        yield
        return
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as fault:
        frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if _is_users(frame.filename)]
        shown = ValueError(str(fault)) if isinstance(fault, BadValueError) else fault
        details = "".join([*traceback.format_list(frames), *traceback.format_exception_only(shown)])
        raise UserError(
            f"{' or '.join(files)}: an extension failed, so nothing was written\n{details.rstrip()}"
        ) from None


@contextmanager
def _importing_beside(file: Path, cluster: Cluster[Any]) -> Iterator[None]:
    """The same modules can be imported under every command, wherever it is run."""
    project, before = project_of(cluster.file), list(sys.path)
    folders, loaded = [file.parent, *([project.folder] if project else [])], set(sys.modules)
    sys.path += map(str, folders)
    try:
        yield
    finally:
        # Another cluster's extension may have modules of the same names beside it.
        beside = {name for name in sys.modules.keys() - loaded if _is_top_level_in(folders, name)}
        for name in beside:
            del sys.modules[name]
        sys.path[:] = before


def _is_top_level_in(folders: list[Path], module: str) -> bool:
    top = module.partition(".")[0]
    is_beside = any((folder / f"{top}.py").is_file() or (folder / top).is_dir() for folder in folders)
    return is_beside and top not in OUR_PACKAGES


def _is_users(filename: str) -> bool:
    ours = (Path(__file__).parents[1] / package for package in OUR_PACKAGES)
    libraries = [*ours, *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib", "platlib"))]
    return not filename.startswith("<") and not any(map(Path(filename).is_relative_to, libraries))
