"""The section `proxy` of `install-config.yaml`."""

import os
import re

from stacks.base.cluster import Cluster
from stacks.config.problems import UserError
from stacks.config.secret_fields import FromEnvironment
from stacks.openshift.settings import OpenShiftSettings

# No more than Terraform lets into the bootstrap's user data, so that the deploy takes what `prepare` took.
_URL = re.compile(r"https?://(([\w.~+=:-]|%[0-9A-Fa-f]{2})+@)?[\w.-]+(:[0-9]+)?/?", re.ASCII)
# The installer exempts it only where the platform is a cloud.
_METADATA_SERVICE = "169.254.169.254"


def proxy_section(cluster: Cluster[OpenShiftSettings]) -> dict[str, str] | None:
    """The installer adds the cluster's ranges to `noProxy`."""
    settings = cluster.settings
    if not (proxy := settings.install.proxy):
        return None
    url = _exported(cluster, proxy.url.env) if isinstance(proxy.url, FromEnvironment) else proxy.url
    own = [f".{settings.domain}", *([] if settings.equinix else [_METADATA_SERVICE])]
    direct = "*" if "*" in proxy.no_proxy else ",".join(dict.fromkeys([*own, *settings.no_proxy]))
    # The installer refuses an https:// proxy for plain HTTP.
    plain = {"httpProxy": url} if url.startswith("http://") else {}
    return plain | {"httpsProxy": url, "noProxy": direct}


def _exported(cluster: Cluster[OpenShiftSettings], variable: str) -> str:
    if not (url := os.environ.get(variable)):
        raise UserError(f"{cluster.file}: `install.proxy` takes {variable}, which is not set; export it")
    if not _URL.fullmatch(url):
        raise UserError(
            f"{variable} is no URL like http://user:password@proxy.example.com:3128; "
            "correct it, and percent-encode the password's symbols"
        )
    return url
