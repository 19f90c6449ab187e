"""imports/: bindings for the providers that have no prebuilt package, made by `cdktf get`."""

import json
import shutil
import tempfile
from pathlib import Path

from scripts import providers
from scripts.steps import BIN, ROOT, run, say

IMPORTS = ROOT / "imports"
GENERATED = (providers.IBM, providers.RKE, providers.EQUINIX)
ENV = {
    "TF_CLI_CONFIG_FILE": str(providers.CLI_CONFIG),
    "TF_DISABLE_PLUGIN_TLS": "1",
    # A cache could answer for the stand-in, or hand it to a real deployment.
    "TF_PLUGIN_CACHE_DIR": "",
    "CDKTF_DISABLE_PLUGIN_CACHE_ENV": "true",
    "CDKTF_EXPERIMENTAL_PROVIDER_SCHEMA_CACHE_PATH": "",
}


def refresh() -> None:
    for provider in GENERATED:
        say(f"Generating imports/{provider.type}")
        generate(provider, IMPORTS / provider.type)
    precompile()


def generate(provider: providers.Provider, destination: Path) -> None:
    """One run per provider: a shared run packs every provider's code into each one's archive."""
    providers.install(provider)
    # Listed in the checkout's cdktf.json, the provider would be fetched whole by any `cdktf get`.
    project = json.loads((ROOT / "cdktf.json").read_text())
    project["terraformProviders"] = [f"{provider.source}@{provider.version}"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "cdktf.json").write_text(json.dumps(project))
        run(BIN / "cdktf", "get", cwd=folder, env=ENV, failure=f"Cannot generate imports/{provider.type}")
        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(folder / project["codeMakerOutput"] / provider.type, destination)


def precompile() -> None:
    """With PYTHONDONTWRITEBYTECODE, every start would compile megabytes again."""
    run(BIN / "python", "-m", "compileall", "-q", IMPORTS, failure="Cannot compile imports/")
