import asyncio
import logging
from base64 import b64encode
from urllib.parse import quote

import pytest
from telegram.error import NetworkError

from bot.app import make_bot
from bot.failure import Failure
from bot.logs import Scrubbed
from bot.settings import Settings, load
from bot.transport import Transport
from tests.support.people import People
from tests.support.shell import free_port
from tests.whole_bot.owner.proxies import proxy

PASSWORD = "hunter2-Xq"
AWKWARD = "p@ss:w/r?d#[1] +&=$'\"\\;,%zz%"

pytestmark = pytest.mark.usefixtures("bare")
each_kind = pytest.mark.parametrize("scheme", ["http", "socks5"])


@pytest.fixture(autouse=True)
def _settings(bare, box, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", box.token)
    monkeypatch.setenv("BOT_API_URL", box.url)


async def get_me():
    settings = load(Settings)
    async with Transport(settings.proxy) as transport:
        return (await make_bot(settings, transport).get_me()).username


async def failure():
    with pytest.raises(NetworkError) as caught:
        await get_me()
    assert type(caught.value) is NetworkError
    return str(caught.value)


@each_kind
@pytest.mark.parametrize(
    ("login", "typed"),
    [
        (None, ""),
        (f"ann:{PASSWORD}", f"ann:{PASSWORD}@"),
        (f"a@b.c:{AWKWARD}", f"a@b.c:{AWKWARD}@"),
        (f"ann:{AWKWARD}%41", f"ann:{quote(AWKWARD + '%41', safe='')}@"),
        ("ann:12/34", "ann:12/34@"),
    ],
    ids=["open", "plain", "awkward", "escaped", "like a port"],
)
async def test_proxy_url_carries_the_calls(box, monkeypatch, scheme, login, typed):
    async with proxy(scheme, login) as running:
        monkeypatch.setenv("PROXY_URL", f"{scheme}://{typed}{running.address}")
        assert await get_me() == box.username
    assert len(running.asked_for) == 1


@each_kind
async def test_proxy_url_is_used_whatever_the_usual_variables_say(monkeypatch, tmp_path, scheme):
    async with proxy(scheme) as chosen, proxy("http") as usual:
        (tmp_path / ".env").write_text(f"PROXY_URL={scheme}://{chosen.address}\n")
        monkeypatch.setenv("ALL_PROXY", f"http://{usual.address}")
        await get_me()
        monkeypatch.setenv("NO_PROXY", "*")
        await get_me()
    assert (len(chosen.asked_for), usual.asked_for) == (2, [])


@pytest.mark.parametrize(
    ("name", "scheme"),
    [("ALL_PROXY", "socks5"), ("all_proxy", "socks"), ("http_proxy", "socks5h")],
)
async def test_the_usual_variables_take_socks_and_heed_no_proxy(monkeypatch, name, scheme):
    async with proxy("socks5", f"ann:{PASSWORD}") as running:
        monkeypatch.setenv(name, f"{scheme}://ann:{PASSWORD}@{running.address}")
        await get_me()
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        await get_me()
    assert len(running.asked_for) == 1


@each_kind
async def test_the_proxy_looks_the_name_up_and_cannot_read_https(box, monkeypatch, scheme):
    port = int(box.url.rpartition(":")[2])
    monkeypatch.setenv("BOT_API_URL", f"https://localhost:{port}")
    async with proxy(scheme) as running:
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://{running.address}")
        assert running.address in await failure()  # the sandbox speaks no TLS
    assert running.asked_for == [("localhost", port)]
    assert running.tunnelled.startswith(b"\x16\x03")  # a TLS handshake


@each_kind
@pytest.mark.parametrize("server", ["http", "https"])
@pytest.mark.parametrize("fault", ["wrong password", "no password", "not there", "hangs up"])
async def test_a_failure_names_the_proxy_and_never_its_password(
    box, monkeypatch, scheme, server, fault
):
    monkeypatch.setenv("BOT_API_URL", box.url.replace("http", server))
    rude = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0)
    async with rude, proxy(scheme, "ann:another") as running:
        ports = {"not there": free_port(), "hangs up": rude.sockets[0].getsockname()[1]}
        address = f"127.0.0.1:{ports[fault]}" if fault in ports else running.address
        login = "" if fault == "no password" else f"ann:{PASSWORD}{AWKWARD}@"
        monkeypatch.setenv("PROXY_URL", f"{scheme}://{login}{address}")
        said = await failure()
    assert f"{scheme}://{address}" in said
    assert "hunter2" not in said
    assert not box.calls


@pytest.mark.parametrize("name", ["PROXY_URL", "ALL_PROXY"])
@pytest.mark.parametrize(
    "value",
    [
        f"ftp://ann:{PASSWORD}@127.0.0.1:1",
        f"socks4://ann:{PASSWORD}@127.0.0.1:1",
        f"socks5://ann:{PASSWORD}@",
        f"socks5://ann:{PASSWORD}@127.0.0.1:port",
        f"socks5://ann:{PASSWORD}",
        f"127.0.0.1:1:ann:{PASSWORD}",
        f"tg://socks?server=127.0.0.1&port=1&user=ann&pass={PASSWORD}",
        f"socks5://ann:{PASSWORD}я@127.0.0.1:1",
        f"http://ann:{PASSWORD}я@127.0.0.1:1",
        f"socks5://ann:{PASSWORD * 30}@127.0.0.1:1",
    ],
    ids=lambda value: value[:36],
)
async def test_a_proxy_that_cannot_be_used_is_refused_and_not_echoed(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Failure, match=r"(?i)proxy.* is not valid") as caught:
        await get_me()
    assert "hunter2" not in str(caught.value)


def test_a_password_that_is_a_common_word_does_not_blot_the_log(monkeypatch):
    monkeypatch.setenv("PROXY_URL", "socks5://proxy:proxy@127.0.0.1:1080")
    record = logging.makeLogRecord({"msg": "the proxy socks5://proxy:proxy@127.0.0.1"})
    line = Scrubbed(load(Settings).secrets).format(record)
    assert line.endswith("the proxy socks5://proxy:[secret]127.0.0.1")


@each_kind
async def test_the_real_bot_waits_for_its_proxy_and_logs_no_password(owner, box, scheme):
    login = f"ann:{PASSWORD}@/"
    async with proxy(scheme, "ann:another") as running:
        (owner.folder / ".env").write_text(f"PROXY_URL={scheme}://{login}@{running.address}\n")
        bot = await owner.launch("run", LOG_LEVEL="debug", NO_PROXY="*")
        await bot.prints(f"{scheme}://{running.address}")
        assert not box.calls
        running.login = login
        hand = await People(box).bura(box.user("Ann"))
        assert hand.photo[-100:] in running.tunnelled
        ended = await bot.stop()
    assert ended.status == 0
    for secret in ("hunter2", b64encode(login.encode()).decode(), "Traceback"):
        assert secret not in ended.out + ended.err
