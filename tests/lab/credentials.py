"""How clients reach the running lab."""

import json

from tests.lab.layout import PASSWORD, REGION, RUN, URL

CLOUDS = RUN / "clouds.yaml"
VARIABLES = RUN / "variables.json"  # Written last: the lab is up once it exists.


def write(external_network):
    clouds, variables = {}, {}
    for user in ("demo", "admin"):
        auth = {
            "auth_url": URL["keystone"] + "/v3",
            "username": user,
            "password": PASSWORD,
            "project_name": user,
            "user_domain_name": "Default",
            "project_domain_name": "Default",
        }
        rest = {"region_name": REGION, "identity_api_version": "3"}
        clouds[user] = {"auth": auth, **rest}
        variables[user] = {
            **{f"OS_{key.upper()}": value for key, value in {**auth, **rest}.items()},
            "OS_CLIENT_CONFIG_FILE": str(CLOUDS),
            "LAB_EXTERNAL_NETWORK": external_network,
        }
    CLOUDS.write_text(json.dumps({"clouds": clouds}, indent=2))  # JSON is YAML.
    draft = VARIABLES.with_suffix(".new")
    draft.write_text(json.dumps(variables))
    draft.rename(VARIABLES)


def read(user):
    return json.loads(VARIABLES.read_text())[user]
