"""Logging in through TLS, to a server on loopback whose root certificate Python does not have."""

import asyncio
import platform
import shutil
import ssl
import subprocess

import pytest

from tests.host.test_run import ending, launch

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    for line in (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=root -keyout root.key -out root.pem",
        "req -newkey rsa:2048 -nodes -subj /CN=localhost -keyout site.key -out site.csr",
        "x509 -req -in site.csr -CA root.pem -CAkey root.key -set_serial 1 -out site.pem",
    ):
        subprocess.run(["openssl", *line.split()], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
async def untrusted(certificates):
    """The environment that leads to the server, and a list with an item for each handshake."""
    context, handshakes = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(certificates / "site.pem", certificates / "site.key")
    context.sni_callback = lambda *_: handshakes.append(None)
    loop = asyncio.get_running_loop()
    async with await loop.create_server(asyncio.Protocol, "127.0.0.1", 0, ssl=context) as server:
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}/api/v10"
        addresses = {"DISCORD_API_URL": url, "DISCORD_GATEWAY_URL": url.replace("https", "wss")}
        yield {"DISCORD_TOKEN": "hush", **addresses}, handshakes


@pytest.mark.parametrize(
    ("system", "cure"), [("Darwin", "Install Certificates.command"), ("Linux", "ca-certificates")]
)
@pytest.mark.processes
async def test_check_names_the_missing_roots(topbanana, untrusted, monkeypatch, system, cure):
    monkeypatch.setattr(platform, "system", lambda: system)
    outcome = await asyncio.to_thread(topbanana, "check", **untrusted[0])
    line = outcome.out.splitlines()[-1]
    assert outcome.status == 1 and line.startswith("MEND") and "network" not in line
    assert "unable to get local issuer certificate" in line and cure in line


@pytest.mark.processes
async def test_run_names_them_and_stops_after_one_try(file, untrusted):
    environment, handshakes = untrusted
    status, _, err = await ending(await launch(environment, file))
    (line,) = err.splitlines()
    assert status == 1 and "lacks root certificates" in line and len(handshakes) == 1
