"""download_site.py ADDRESS PEM: a stand-in for get.rke2.io, which runs outside the cloud. It fails twice."""

import ssl
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

INSTALLER = f"""set -eu
echo "installer $INSTALL_RKE2_TYPE $INSTALL_RKE2_VERSION $INSTALL_RKE2_CHANNEL" >>/run/order
[ "$(grep -c ^installer /run/order)" -gt 2 ] || exit 1
cat >/usr/local/bin/rke2 <<'PROGRAM'
{Path(__file__).with_name("service.py").read_text()}
PROGRAM
cat >/etc/systemd/system/rke2-$INSTALL_RKE2_TYPE.service <<UNIT
[Service]
ExecStart=/usr/bin/python3 /usr/local/bin/rke2 $INSTALL_RKE2_TYPE
[Install]
WantedBy=multi-user.target
UNIT
"""


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", len(INSTALLER.encode()))
        self.end_headers()
        self.wfile.write(INSTALLER.encode())


if __name__ == "__main__":
    server = ThreadingHTTPServer((sys.argv[1], 443), Site)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(sys.argv[2])
    server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    print("listening", flush=True)
    server.serve_forever()
