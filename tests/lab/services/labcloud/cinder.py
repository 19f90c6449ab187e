"""Cinder's API, scheduler and volume services, with a driver that stores nothing."""

from cinder import objects

objects.register_all()  # Cinder's other modules need this at import.

from cinder import service  # noqa: E402
from cinder.volume import driver  # noqa: E402
from cinder.wsgi import wsgi  # noqa: E402
from oslo_config.cfg import CONF  # noqa: E402


class Driver(driver.VolumeDriver):
    def _nothing(self, *args, **kwargs):
        return None

    check_for_setup_error = create_volume = delete_volume = extend_volume = _nothing
    create_snapshot = delete_snapshot = create_volume_from_snapshot = _nothing
    create_cloned_volume = terminate_connection = _nothing
    ensure_export = create_export = remove_export = _nothing

    def clone_image(self, *args, **kwargs):
        return None, True  # "Cloned": Cinder skips qemu-img and the iSCSI attachment.

    def initialize_connection(self, volume, connector, **kwargs):
        return {"driver_volume_type": "fake", "data": {}}

    def _update_volume_stats(self):
        self._stats = {
            "volume_backend_name": "lab",
            "vendor_name": "lab",
            "driver_version": "1",
            "storage_protocol": "fake",
            "total_capacity_gb": 1000000,
            "free_capacity_gb": 1000000,
            "reserved_percentage": 0,
            "multiattach": True,
        }


def start():
    application = wsgi.initialize_application()
    for backend in CONF.enabled_backends:
        service.Service.create(
            binary="cinder-volume", host=f"{CONF.host}@{backend}", service_name=backend
        ).start()
    service.Service.create(binary="cinder-scheduler").start()  # It waits for the backends.
    return application
