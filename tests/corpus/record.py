"""python -m tests.corpus.record KUBESPRAY: write down what that checkout's module builds in the lab."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from scripts import providers
from tests.bench.against_kubespray import _MODULE_NEEDS
from tests.corpus import facts
from tests.lab.checkout import TERRAFORM_ENV
from tests.support.cloud import Cloud
from tests.support.clusters import PUBLIC_KEY
from tests.support.corpus import OWN
from tests.support.workspace import Workspace

EXTERNAL = "00000000-0000-4000-8000-000000000001"  # In the files, for an id that each lab makes anew.


def built(checkout, file):
    with tempfile.TemporaryDirectory() as folder, Cloud() as cloud:
        module = Path(folder, "module")
        shutil.copytree(checkout / "contrib/terraform/openstack", module, symlinks=True)
        (module / "key.pub").write_text(PUBLIC_KEY)
        network = cloud.api.create_network("existing")
        cloud.api.create_subnet(network.id, "10.50.0.0/24")
        router = cloud.api.create_router(ext_gateway_net_id=cloud.external_id)
        cloud.api.add_router_interface(router, cloud.api.get_network(network.id).subnet_ids[0])
        options = (f"-var-file={file}", f"-var=external_net={cloud.external_id}", "-var=group_vars_path=.")
        run = Workspace(module, cloud.environment | TERRAFORM_ENV).run
        run("terraform", "init")
        run("terraform", "apply", "-auto-approve", *options)
        state = (module / "terraform.tfstate").read_text().replace(cloud.external_id, EXTERNAL)
        run("terraform", "destroy", "-auto-approve", *options)
    return facts.of_state(json.loads(state))


def as_text(found):
    """JSON with one server or rule a line."""
    sections = []
    for key, value in found.items():
        if key == "servers":
            lines = (f'\n    "{name}": {json.dumps(value[name])}' for name in sorted(value))
            sections.append(f'  "{key}": {{{",".join(lines)}\n  }}')
        else:
            text = json.dumps(value, indent=2 if key == "rules" else None).replace("\n", "\n  ")
            sections.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(sections) + "\n}\n"


if __name__ == "__main__":
    for provider in _MODULE_NEEDS:
        providers.install(provider)
    for file in sorted(OWN.glob("kubespray/*.tfvars")):
        file.with_suffix(".expected.json").write_text(as_text(built(Path(sys.argv[1]), file)))
