import yaml

from tests.support.clusters import OFFICE, kubespray


def rke(**changes):
    medium = {"flavor": "m1.medium"}
    own = {
        "kind": "rke",
        "bastion": None,
        "api": {"allow_from": OFFICE},
        "pools": {"service": medium},
        "edges": medium,
    }
    return kubespray(**own | changes)


def written_files(user_data):
    return {
        file["path"].rpartition("/")[2]: file["content"] for file in yaml.safe_load(user_data)["write_files"]
    }


def rke2_config(user_data):
    return yaml.safe_load(written_files(user_data)["config.yaml"])
