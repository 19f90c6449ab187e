"""Octavia's API, with providers whose load balancers turn active and carry no traffic."""

import logging
import threading
import time

import pecan
from octavia.api import app
from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
from octavia.api.drivers.noop_driver.driver import NoopProviderDriver
from octavia.api.v2.types.provider import ProvidersRootResponse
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


class OvnDriver(Driver):
    """Refuses what the OVN provider does."""

    def listener_create(self, listener):
        _refuse_if(listener.allowed_cidrs, "allowed_cidrs")

    def listener_update(self, _, listener):
        self.listener_create(listener)

    def pool_create(self, pool):
        _refuse_if(pool.protocol not in ("TCP", "UDP", "SCTP"), pool.protocol)
        _refuse_if(pool.lb_algorithm != "SOURCE_IP_PORT", pool.lb_algorithm)

    def health_monitor_create(self, monitor):
        _refuse_if(monitor.type not in ("TCP", "UDP-CONNECT"), f"{monitor.type} monitors")

    def validate_flavor(self, _):
        _refuse_if(True, "flavors")


def _refuse_if(condition, option):
    if condition:
        message = f"OVN provider does not support {option}"
        raise exceptions.UnsupportedOptionError(user_fault_string=message, operator_fault_string=message)


def _list_providers(response, providers):
    """OVN on offer draws a warning from `preflight`, so only projects named for it see it."""
    sees_ovn = "ovn" in pecan.request.context["octavia_context"].project_name
    response.providers = [provider for provider in providers if sees_ovn or provider.name != "ovn"]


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
                for row in session.query(model.id, model.provisioning_status).filter(
                    model.provisioning_status.in_(OUTCOME)
                )
            ]
            for kind, model in KINDS.items()
        }
    if not any(status.values()):
        return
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
    ProvidersRootResponse.__init__ = _list_providers
    application = app.setup_app()
    threading.Thread(target=settle_forever, daemon=True).start()
    return application
