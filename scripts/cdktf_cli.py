"""cdktf-cli, from package-lock.json into .tools/cdktf."""

import shutil
from pathlib import Path

from scripts import programs
from scripts.steps import BIN, ROOT, TOOLS, Stamp, run, say, write_launcher

HOME = TOOLS / "cdktf"
MANIFESTS = (ROOT / "package.json", ROOT / "package-lock.json")
QUIET = {
    **programs.NO_CHECKPOINT,
    **programs.NO_JSII_BANNER,
    "DISABLE_VERSION_CHECK": "true",
}


def install() -> None:
    node = programs.install(programs.NODE)["node"].resolve()
    # The native terminal binding fits one Node only.
    stamp = Stamp(HOME, [file.read_text() for file in MANIFESTS], node, node.stat().st_mtime_ns, QUIET, BIN)
    if stamp.is_current() and (BIN / "cdktf").exists():
        return
    if not stamp.is_current():
        say("Installing cdktf-cli in .tools")
        _install_packages(node.parent.parent)
    write_launcher("cdktf", BIN / "node", HOME / "node_modules/cdktf-cli/bundle/bin/cdktf", env=QUIET)
    stamp.write()


def _install_packages(node_prefix: Path) -> None:
    HOME.mkdir(parents=True, exist_ok=True)
    for file in MANIFESTS:
        shutil.copy(file, HOME)
    options = ["--no-audit", "--no-fund", "--no-update-notifier"]
    if (node_prefix / "include/node/node.h").exists():
        options.append(f"--nodedir={node_prefix}")  # Else node-gyp downloads the headers.
    failure = "Cannot install cdktf-cli: it needs npm's registry, and may need a C++ compiler"
    run(BIN / "npm", "ci", *options, cwd=HOME, failure=failure)
    # Only `cdktf deploy` would notice that the binding is missing.
    run(BIN / "node", "-e", "require('@cdktf/node-pty-prebuilt-multiarch')", cwd=HOME, failure=failure)
