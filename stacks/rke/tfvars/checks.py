"""Variables of the original that don't do here what they did there."""

from collections.abc import Iterator

from stacks.config.problems import Problem, warning
from stacks.rke.tfvars.variables import RkeVariables

FIXES = {
    "missing-key": "set it",
    "no-ssh": "add 22 to it",
    "closed-api": "add 6443 to it",
    "open-ssh": "convert to YAML, and narrow `ssh.allow_from`",
    "open-api": "convert to YAML, and narrow `api.allow_from`",
    "quorum-in-one-zone": "convert to YAML, and list `zones`",
}
_RKE1_ONLY = ("docker_version", "ignore_docker_version", "write_kube_config_cluster", "write_cluster_yaml")


def check_variables(variables: RkeVariables) -> Iterator[Problem]:
    yield from variables.secrets(
        dict.fromkeys(("cloudflare_api_key", "cloudflare_email"), "CLOUDFLARE_API_TOKEN")
    )
    if not variables.is_set("distribution"):
        ignored = [name for name in _RKE1_ONLY if variables.is_set(name) and getattr(variables, name)]
        cause = "the nodes install RKE2, since RKE1 is past its end of life"
        cause += f", and {', '.join(ignored)} will do nothing" if ignored else ""
        yield warning("rke2", ("distribution",), cause, 'set it to "rke2" to agree, or to "rke1"')
