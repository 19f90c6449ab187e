"""What the lab leaves in a checkout: a shell environment, the examples' key pair, and Terraform state."""

import json
import shlex

from scripts import programs, providers
from scripts.steps import BIN, ROOT, SetupError, run, say
from tests.lab.layout import PROJECTS

CLUSTERS = ROOT / "clusters"
SHELL_ENV = ROOT / ".lab/env"
TERRAFORM_ENV = {
    "TF_CLI_CONFIG_FILE": str(providers.CLI_CONFIG),
    # `cdktf deploy` runs this command, which ignores the mirror in the CLI's configuration.
    "TF_CLI_ARGS_providers_lock": shlex.quote(f"-fs-mirror={providers.MIRROR}"),
    "CHECKPOINT_DISABLE": "1",
    "TF_DISABLE_PLUGIN_TLS": "1",
    # Keeps our build of the provider out of the cache that real deployments use.
    "CDKTF_DISABLE_PLUGIN_CACHE_ENV": "true",
}
UNSET = r"""# Anything left over could point at a real cloud.
unset OS_CLOUD TF_PLUGIN_CACHE_DIR $(env | sed -n 's/^\(OS_[A-Za-z0-9_]*\)=.*/\1/p')
"""


def write_shell_env(variables):
    exports = (f"export {key}={shlex.quote(value)}\n" for key, value in (variables | TERRAFORM_ENV).items())
    SHELL_ENV.parent.mkdir(exist_ok=True)
    SHELL_ENV.write_text(UNSET + "".join(exports))


def create_key_pair():
    private, public = CLUSTERS / "id_ed25519", CLUSTERS / "id_ed25519.pub"
    if public.exists():
        return
    if private.exists():
        raise SetupError(f"{public} is missing: restore it with `ssh-keygen -y`, or remove {private.name}")
    programs.install(programs.SSH)
    CLUSTERS.mkdir(exist_ok=True)
    options = ("-t", "ed25519", "-N", "", "-C", "kubestacks-lab")
    run(BIN / "ssh-keygen", *options, "-f", private, failure="Cannot create a key pair")


def forget_earlier_labs():
    """Delete the state of clouds that are gone. Only a lab's project id marks a file as such."""
    earlier = PROJECTS.read_text().split()[:-1]
    for pattern in ("terraform.*.tfstate", "terraform.*.tfstate.backup"):
        for state in CLUSTERS.glob(pattern):
            content = state.read_bytes()
            if any(project.encode() in content for project in earlier):
                say(f"Lab: deleting {state.name}, which describes an earlier lab")
                state.unlink(missing_ok=True)


def refuse_foreign_state(stack):
    """Against the lab, Terraform would find a real cluster's resources gone, and forget them."""
    state = CLUSTERS / f"terraform.{stack}.tfstate"
    content = state.read_text() if state.exists() else ""
    if not content or PROJECTS.read_text().split()[-1] in content:
        return
    if any(resource["mode"] == "managed" for resource in json.loads(content).get("resources", [])):
        raise SetupError(f"{state} may describe a real cloud: move it away, or use another checkout")
