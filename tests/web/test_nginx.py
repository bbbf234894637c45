"""The manual's recipe for nginx, as it stands there, in front of a real server."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from bodoge.hosting.limits import Limits
from bodoge.packs.model.limits import MOST_SECONDS
from bodoge.web.server import PING
from tests.server import Server, bodoge_with, eventually, free_port, new_table

PLACES = [str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"]
NGINX = shutil.which("nginx", path=os.pathsep.join(PLACES))
MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
[RECIPE] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)
[TIMEOUT] = re.findall(r"proxy_read_timeout (\d+)s;", RECIPE)
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {servers}
}}
"""
SERVER = """server {{
    listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
    {recipe}
}}"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out cert.pem -subj /CN=bodoge -addext subjectAltName=IP:127.0.0.1"
)


@contextmanager
def nginx(folder, recipes):
    """Serves each recipe on its port, and yields a TLS context that trusts them."""
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    servers = "\n".join(SERVER.format(port=port, recipe=text) for port, text in recipes.items())
    (folder / "nginx.conf").write_text(AROUND.format(servers=servers), encoding="utf-8")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield ssl.create_default_context(cafile=folder / "cert.pem")
        finally:
            process.terminate()


def test_the_recipe_outwaits_a_pack_check_and_a_ping():
    assert int(TIMEOUT) > max(MOST_SECONDS, PING)


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_play_uploads_and_idle_sockets_pass_through_nginx(tmp_path):
    port, hasty = free_port(), free_port()
    public = f"https://127.0.0.1:{port}"
    flags = "--public-url", public, "--trusted-proxy", "127.0.0.1"
    with Server(tmp_path, *flags, command=bodoge_with("bodoge.web.server", PING=0.3)) as server:
        recipe = RECIPE.replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        recipes = {port: recipe, hasty: recipe.replace(f" {TIMEOUT}s;", " 2s;")}
        with (
            nginx(tmp_path, recipes) as tls,
            httpx.Client(
                base_url=public, verify=tls, headers={"Origin": public}, timeout=60, trust_env=False
            ) as http,
        ):
            assert "; Secure" in http.get("/").headers["set-cookie"]
            table = http.post("/games/leviath/play", follow_redirects=True)
            assert 'id="prompt"' in table.text
            largest = {"file": bytes(Limits().upload - 1000)}
            assert (
                http.post("/keep/upload", files=largest).json()["error"]["code"] == "unknown_file"
            )

            players = new_table(http, "leviath", ["human", "human"])
            ann = players[players[0].get()["waiting_for"]]
            address = f"wss://127.0.0.1:{hasty}{ann.path}/live"
            with connect(address, ssl=tls, origin=public, proxy=None, ping_interval=None) as link:
                link.send(ann.token)
                link.recv(30)
                time.sleep(2.5)  # Only the server's pings keep it open.
                assert ann.move() == json.loads(link.recv(30))
