"""What the boot unit runs, with the real curl. The installer and systemd are stand-ins."""

import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from constructs_lib.rke.boot_unit import JOIN_FILE, SCRIPTS
from tests.conftest import need
from tests.stacks.rke.builders import rke, written_files
from tests.support.clusters import synth

pytestmark = pytest.mark.slow
VERSION = "v1.35.7+rke2r1"
INSTALLER = """echo "installer $INSTALL_RKE2_TYPE $INSTALL_RKE2_VERSION $INSTALL_RKE2_METHOD" \\
  "$INSTALL_RKE2_ARTIFACT_URL$INSTALL_RKE2_ARTIFACT_PATH" >>log
[ -e tried ] || { touch tried; exit 1; }
printf '#!/bin/sh\\necho rke2 version %s "(abc)"' "$INSTALL_RKE2_VERSION" >rke2
chmod +x rke2
"""


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.calls += 1
        self.send_response(503 if self.server.calls == 1 else 200)
        self.end_headers()
        self.wfile.write(INSTALLER.encode())


@pytest.fixture
def site():
    need("curl")
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        server.calls, server.url = 0, f"http://127.0.0.1:{server.server_port}/install.sh"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def attempts(folder, source):
    """How often a sole master's unit runs until it succeeds, and what has been done by then."""
    content = rke(rke2={"source": source}, masters={"flavor": "f"})
    files = written_files(synth(content).servers["test-master-1"]["user_data"].replace('${"$"}', "$"))
    files["systemctl"] = '#!/bin/sh\n[ "$1" = cat ] || echo "systemctl $*" >>log\n'
    for name in ("boot.sh", "install.sh", "join.sh", "systemctl"):
        text = (
            files[name]
            .replace(JOIN_FILE, "join.yaml")
            .replace(SCRIPTS, ".")
            .replace("${local.founded_test}", "6")
        )
        (folder / name).write_text(text)
        (folder / name).chmod(0o755)
    variables = {"PATH": f"{folder}:{os.environ['PATH']}"}
    for number in range(1, 6):
        if not subprocess.run(["sh", "-e", "boot.sh"], cwd=folder, env=variables, check=False).returncode:
            return number, (folder / "log").read_text().splitlines()
    return None


STARTED = ["systemctl enable --now --no-block rke2-server", "systemctl disable kubestacks-rke2"]


def test_nothing_starts_until_a_failed_download_and_a_failed_installer_are_past(tmp_path, site):
    installed = f"installer server {VERSION} tar https://mirror.example/rke2"

    assert attempts(tmp_path, {"installer": site.url, "artifacts": "https://mirror.example/rke2/"}) == (
        3,
        [installed, installed, *STARTED],
    )


def test_the_image_may_hold_the_installer_and_the_release(tmp_path):
    need("curl")
    (script := tmp_path / "it's 100%.sh").write_text(INSTALLER)

    _, log = attempts(tmp_path, {"installer": str(script), "artifacts": "/opt/it's $HOME"})

    assert log[1:] == [f"installer server {VERSION} tar /opt/it's $HOME", *STARTED]


@pytest.mark.parametrize(("version", "downloads"), [(VERSION, 0), (f"{VERSION}0", 3)])
def test_an_image_with_this_very_version_needs_no_download(tmp_path, site, version, downloads):
    (tmp_path / "rke2").write_text(f'#!/bin/sh\necho "rke2 version {version} (abc)"\n')
    (tmp_path / "rke2").chmod(0o755)

    _, log = attempts(tmp_path, {"installer": site.url})

    assert (site.calls, log[-2:]) == (downloads, STARTED)
