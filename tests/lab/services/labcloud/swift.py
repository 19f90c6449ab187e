"""Swift's proxy and its account, container and object servers. Objects are kept in memory."""

import logging
from array import array
from pathlib import Path

import eventlet
import eventlet.wsgi
from oslo_config.cfg import CONF
from swift.common import utils, wsgi
from swift.common.http_protocol import SwiftHttpProtocol
from swift.common.ring import RingData


def start():
    CONF(project="swift")  # For Keystone's middleware.
    (config,) = CONF.config_file
    # Swift would log to the machine's syslog.
    utils.logs.ThreadSafeSysLogHandler = lambda **_: logging.StreamHandler()
    etc = Path(config).parent
    utils.set_swift_dir(str(etc))
    for kind in ("account", "container", "object"):
        listener = eventlet.listen(("127.0.0.1", 0), reuse_port=False)
        ip, port = listener.getsockname()
        device = {"id": 0, "region": 1, "zone": 1, "ip": ip, "port": port, "device": "swift"}
        ring = RingData([array("H", [0, 0])], [device], part_shift=31)  # One replica of two partitions.
        ring.save(str(etc / f"{kind}.ring.gz"))
        server = wsgi.loadwsgi.loadapp(f"config:{config}", name=kind)
        eventlet.spawn(eventlet.wsgi.server, listener, server, protocol=SwiftHttpProtocol, log_output=False)
    return wsgi.loadapp(config)
