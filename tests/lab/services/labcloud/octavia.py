"""Octavia's API, with a provider whose load balancers turn active and carry no traffic."""

import logging
import threading
import time

from octavia.api import app
from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
from octavia.api.drivers.noop_driver.driver import NoopProviderDriver
from octavia.db import api as db
from octavia.db import models
from octavia_lib.api.drivers import exceptions

LOG = logging.getLogger(__name__)
KINDS = {
    "loadbalancers": models.LoadBalancer,
    "listeners": models.Listener,
    "pools": models.Pool,
    "members": models.Member,
    "healthmonitors": models.HealthMonitor,
    "l7policies": models.L7Policy,
    "l7rules": models.L7Rule,
}
OUTCOME = {"PENDING_CREATE": "ACTIVE", "PENDING_UPDATE": "ACTIVE", "PENDING_DELETE": "DELETED"}


class Driver(NoopProviderDriver):
    def create_vip_port(self, *args):
        raise exceptions.NotImplementedError  # Octavia then makes a real Neutron port.


def settle():
    """Report every pending operation as done, as a provider's agent would."""
    with db.session().begin() as session:
        status = {
            kind: [
                {
                    "id": row.id,
                    "provisioning_status": OUTCOME[row.provisioning_status],
                    "operating_status": "ONLINE",
                }
                for row in session.query(model).filter(model.provisioning_status.in_(OUTCOME))
            ]
            for kind, model in KINDS.items()
        }
    result = DriverUpdater().update_loadbalancer_status(status)
    if result["status_code"] != 200:
        LOG.error("Status update failed: %s", result)


def settle_forever():
    while True:
        time.sleep(0.5)
        try:
            settle()
        except Exception:
            LOG.exception("Status update failed")


def start():
    application = app.setup_app()
    threading.Thread(target=settle_forever, daemon=True).start()
    return application
