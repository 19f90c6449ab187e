"""The OpenStack SDK, signed in to the lab and to nothing else."""

import openstack


def connect(variables):
    options = {
        key.removeprefix("OS_").lower(): value for key, value in variables.items() if key.startswith("OS_")
    }
    del options["client_config_file"]
    return openstack.connect(load_yaml_config=False, load_envvars=False, **options)
