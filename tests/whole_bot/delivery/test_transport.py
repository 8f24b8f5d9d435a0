"""The transport, against servers on loopback and beside the library's stock client."""

import asyncio
import json
import socket
from base64 import b64encode
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import pytest
from telegram import Bot, InputFile
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import HTTPXRequest

from bot.app import App
from bot.failure import Failure
from bot.sandbox import Sandbox
from bot.settings import Settings
from bot.transport import Transport

TOKEN = "123:made-up"
AWKWARD = 'a+b & c=d 100% %41 %2B; "e"\\ #?/\nДама ♥ 🃏\r\n\tend'


def reply(status, body, headers=""):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = f"HTTP/1.1 {status} X\r\nConnection: close\r\n{headers}Content-Length: {len(data)}"
    return f"{head}\r\n\r\n".encode() + data


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return reply(status, body | ({"parameters": parameters} if parameters else {}))


OK = reply(200, {"ok": True, "result": True})


@pytest.fixture
async def server():
    """Starts one that gives every request the same bytes. Returns its URL and what it heard."""
    async with AsyncExitStack() as stack:

        async def start(answer, then_stall=False):
            heard = []

            async def serve(reader, writer):
                stack.callback(writer.close)
                heard.append((await reader.readuntil(b"\r\n\r\n")).decode())
                writer.write(answer)
                if not then_stall:
                    writer.write_eof()
                with suppress(ConnectionError):
                    await reader.read()

            listener = await asyncio.start_server(serve, "127.0.0.1", 0)
            stack.callback(listener.close)
            return f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}", heard

        yield start


@asynccontextmanager
async def client(url, transport=None, token=TOKEN):
    settings = Settings(_env_file=None, bot_token=token, bot_api_url=url)
    transport = transport or Transport(settings.proxy)
    async with transport:
        yield Bot(token, f"{url}/bot", request=transport, get_updates_request=transport)


async def call(url, transport=None):
    async with client(url, transport) as bot:
        return await bot.delete_webhook()


async def failure(url, transport=None):
    with pytest.raises(TelegramError) as caught:
        await call(url, transport)
    return caught.value


def stock(**options):
    # Loading certificates, which plain HTTP has no use for, is most of its cost.
    return HTTPXRequest(httpx_kwargs={"verify": False}, **options)


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        (refusal(400, "Bad Request: message to edit not found"), BadRequest),
        (refusal(400, "Bad Request: upgraded", migrate_to_chat_id=-1005), ChatMigrated),
        (refusal(401, "Unauthorized"), InvalidToken),
        (refusal(403, "Forbidden: bot was blocked by the user"), Forbidden),
        (refusal(404, "Not Found"), InvalidToken),
        (refusal(409, "Conflict: terminated"), Conflict),
        (refusal(429, "Too Many Requests", retry_after=7), RetryAfter),
        (refusal(500, "Internal Server Error"), NetworkError),
        (reply(502, b"<html>Bad Gateway</html>"), NetworkError),
        (reply(302, b"", "Location: /elsewhere\r\n"), NetworkError),
        (reply(200, b"<html>Sign in</html>"), TelegramError),
    ],
    ids=lambda value: value[9:12].decode() if isinstance(value, bytes) else value.__name__,
)
async def test_a_refusal_is_the_error_that_the_stock_client_raises(server, answer, kind):
    url, heard = await server(answer)
    ours, theirs = await failure(url), await failure(url, stock())
    assert type(ours) is type(theirs) is kind
    assert ours.message == theirs.message
    assert len(heard) == 2


@pytest.mark.parametrize(
    "answer",
    [b"", OK[:-5], b"not http\r\n\r\n", reply(200, b"{}", "Content-Encoding: gzip\r\n")],
    ids=["nothing", "cut short", "not HTTP", "not gzip"],
)
async def test_a_broken_reply_is_a_network_error_and_is_not_sent_again(server, answer):
    url, heard = await server(answer)
    assert type(await failure(url)) is type(await failure(url, stock())) is NetworkError
    assert len(heard) == 2


async def test_a_refused_connection_is_a_network_error():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert type(await failure(url)) is type(await failure(url, stock())) is NetworkError


@pytest.mark.parametrize("answer", [b"", OK[:-5]], ids=["before the reply", "within it"])
async def test_a_server_that_falls_silent_is_a_time_out(server, answer):
    url, _ = await server(answer, then_stall=True)
    ours = await failure(url, Transport(None, read_seconds=0.02))
    assert type(ours) is type(await failure(url, stock(read_timeout=0.02))) is TimedOut


async def test_a_calls_own_time_out_comes_before_the_default(server):
    url, _ = await server(b"", then_stall=True)
    async with client(url, Transport(None, read_seconds=3600)) as bot, asyncio.timeout(10):
        with pytest.raises(TimedOut):
            await bot.get_me(read_timeout=0.02)


async def test_a_handshake_that_never_ends_is_a_time_out():
    with socket.create_server(("127.0.0.1", 0)) as mute:
        url = f"https://127.0.0.1:{mute.getsockname()[1]}"
        async with client(url) as bot, asyncio.timeout(10):
            with pytest.raises(TimedOut):
                await bot.get_me(connect_timeout=0.02)


@pytest.mark.parametrize("name", ["http_proxy", "HTTP_PROXY", "ALL_PROXY"])
@pytest.mark.parametrize("scheme", ["http://", ""])
async def test_calls_go_through_the_proxy_in_the_environment(server, monkeypatch, name, scheme):
    (url, direct), (proxy, proxied) = await server(OK), await server(OK)
    monkeypatch.setenv(name, scheme + proxy.removeprefix("http://"))
    assert await call(url) is True
    assert proxied[0].startswith(f"POST {url}/bot{TOKEN}/deleteWebhook ")
    assert direct == []


async def test_https_is_tunnelled_with_the_proxys_password_and_without_the_token(
    server, monkeypatch
):
    (url, _), (proxy, proxied) = await server(OK), await server(reply(403, b""))
    monkeypatch.setenv("HTTPS_PROXY", proxy.replace("//", "//ann:p%40ss@"))
    assert type(await failure(url.replace("http", "https"))) is NetworkError
    [request] = proxied
    assert request.startswith(f"CONNECT {url.removeprefix('http://')} ")
    assert f"Proxy-Authorization: Basic {b64encode(b'ann:p@ss').decode()}" in request
    assert TOKEN not in request


@pytest.mark.parametrize("exempt", ["127.0.0.1", "localhost, 127.0.0.1", "*", "{address}"])
async def test_no_proxy_exempts_the_server(server, monkeypatch, exempt):
    (url, direct), (proxy, proxied) = await server(OK), await server(OK)
    monkeypatch.setenv("HTTP_PROXY", proxy)
    monkeypatch.setenv("NO_PROXY", exempt.format(address=url.removeprefix("http://")))
    await call(url)
    assert (len(direct), len(proxied)) == (1, 0)


async def test_the_proxy_for_https_is_not_used_for_http(server, monkeypatch):
    (url, direct), (proxy, proxied) = await server(OK), await server(OK)
    monkeypatch.setenv("HTTPS_PROXY", proxy)
    await call(url)
    assert (len(direct), len(proxied)) == (1, 0)


async def test_a_kind_of_proxy_that_is_not_spoken_is_refused_rather_than_passed_by(
    server, monkeypatch
):
    (url, direct), (proxy, _) = await server(OK), await server(OK)
    monkeypatch.setenv("ALL_PROXY", proxy.replace("http", "socks4"))
    with pytest.raises(Failure, match="socks5://"):
        await call(url)
    assert direct == []


@pytest.mark.parametrize("status", [401, 403, 404, 407, 502])
async def test_a_proxys_own_refusal_is_not_taken_for_telegrams(server, monkeypatch, status):
    (url, _), (proxy, _) = await server(OK), await server(reply(status, b"<html>Denied</html>"))
    monkeypatch.setenv("HTTP_PROXY", proxy)
    error = await failure(url)
    assert type(error) is NetworkError
    assert proxy in error.message


async def test_the_running_bot_uses_the_proxy(casino, server, monkeypatch):
    proxy, proxied = await server(refusal(401, "Unauthorized"))
    await casino.stop()
    monkeypatch.setenv("HTTP_PROXY", proxy)
    with pytest.raises(Failure):
        await asyncio.wait_for(App(casino.settings()).run(), 10)
    assert proxied[0].startswith(f"POST {casino.box.url}/bot")


@pytest.mark.parametrize("upload", [None, InputFile(b"\x00\r\n--", "cards.jpg")])
async def test_awkward_characters_arrive_intact(upload):
    async with Sandbox() as box, client(box.url, token=box.token) as bot:
        await bot.get_me(
            api_kwargs={"text": AWKWARD, "nested": {"text": [AWKWARD]}, "photo": upload}
        )
        [arrived] = box.calls
    assert arrived.params["text"] == AWKWARD
    assert json.loads(arrived.params["nested"]) == {"text": [AWKWARD]}
