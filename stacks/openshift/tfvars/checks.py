"""Variables of the original that don't do here what they did there."""

from collections.abc import Iterator

from stacks.config.problems import Problem, warning
from stacks.openshift.tfvars.variables import OpenShiftVariables

FIXES = {
    "missing-key": "set it",
    "closed-cloud": "convert to YAML, and put OpenStack's settings in place of `equinix`",
}
_CREDENTIALS = {
    **dict.fromkeys(("auth_token", "metal_auth_token"), "METAL_AUTH_TOKEN"),
    **dict.fromkeys(("cf_email", "cf_api_key", "dns_options"), "CLOUDFLARE_API_TOKEN"),
}


def check_variables(variables: OpenShiftVariables) -> Iterator[Problem]:
    v = variables
    yield from v.secrets(_CREDENTIALS)
    if v.ocp_cluster_manager_token:
        fix = "remove it, and give `kubestacks openshift prepare` the pull secret's file"
        yield warning("secret", ("ocp_cluster_manager_token",), "credentials in a file are ignored", fix)
    if v.dns_provider != "cloudflare":
        yield warning(
            "external-dns",
            ("dns_provider",),
            "records are created at Cloudflare only",
            "create those of the dns_records output",
        )
    if v.ocp_version:
        yield warning(
            "no-effect", ("ocp_version",), "your own openshift-install decides the version", "remove it"
        )
    for name in ("ocp_storage_nfs_enable", "ocp_storage_ocs_enable", "ocp_virtualization_enable"):
        if getattr(v, name):
            yield warning("no-effect", (name,), "nothing is installed into the cluster", "add it afterwards")
