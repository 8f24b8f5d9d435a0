"""The bot's connection, to a server on loopback whose certificate is its own authority."""

import ssl
import subprocess

import certifi
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import NetworkError

from bot import proxy as proxies
from bot import tls
from bot.transport import Transport
from tests.whole_bot.owner.proxies import proxy

ROUTES = pytest.mark.parametrize("route", [None, "http", "socks5"])


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    folder = tmp_path_factory.mktemp("authority")
    make = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert.pem"
        " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    )
    for words in (make, "rehash ."):
        subprocess.run(["openssl", *words.split()], cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(autouse=True)
def _system_without_certificates(monkeypatch, tmp_path):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    tls.context.cache_clear()
    yield
    tls.context.cache_clear()


async def call(authority, route):
    async def answer(request):
        return web.json_response({"ok": True, "result": True})

    serving = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    serving.load_cert_chain(authority / "cert.pem", authority / "key")
    server = RawTestServer(answer)
    await server.start_server(ssl=serving)
    async with (
        server,
        proxy(route or "http") as between,
        Transport(route and proxies.parse(f"{route}://{between.address}")) as transport,
    ):
        return await transport.post(str(server.make_url("/close")))


@ROUTES
async def test_certifi_serves_a_system_with_no_certificates(authority, monkeypatch, route):
    monkeypatch.setattr(certifi, "where", lambda: str(authority / "cert.pem"))
    assert await call(authority, route) is True


@pytest.mark.parametrize(("name", "place"), [("SSL_CERT_FILE", "cert.pem"), ("SSL_CERT_DIR", "")])
async def test_a_private_authority_is_named_as_usual(authority, monkeypatch, name, place):
    monkeypatch.setenv(name, str(authority / place))
    assert await call(authority, None) is True


@ROUTES
async def test_an_unknown_authority_is_refused(authority, route):
    with pytest.raises(NetworkError, match="certificate verify failed"):
        await call(authority, route)
