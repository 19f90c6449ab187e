import json

from tests.support.clusters import OFFICE, PUBLIC_KEY, kubespray

SECRET = "the-clusters-own-keys"
CERTIFICATE = "-----BEGIN CERTIFICATE-----\nb3VyIG93biBDQQ==\n-----END CERTIFICATE-----\n"
PASSWORD = "hunter%402"
PROXY = f"http://me:{PASSWORD}@proxy.example.com:3128"


def openshift(**changes):
    own = {
        "kind": "openshift",
        "base_domain": "example.com",
        "bootstrap": True,
        "bastion": None,
        "ssh": {"public_key": PUBLIC_KEY},
        "api": {"allow_from": OFFICE},
        "pools": {"worker": {"count": 2, "flavor": "m1.small"}},
    }
    return kubespray(**own | changes)


def write_ignition(folder):
    folder.mkdir()
    for role in ("bootstrap", "master", "worker"):
        note = {
            "path": "/etc/note",
            "contents": {"source": f"data:,{SECRET if role == 'bootstrap' else role}"},
        }
        (folder / f"{role}.ign").write_text(
            json.dumps({"ignition": {"version": "3.2.0"}, "storage": {"files": [note]}})
        )
