"""The library's HTTP layer, on aiohttp, which costs a fraction of the CPU of the stock one."""

import asyncio
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.failure import Failure

CONNECT_SECONDS = 10.0
READ_SECONDS = 20.0  # Telegram may sleep out 8 s of flood wait before it replies
UPLOAD_SECONDS = 20.0


def proxy_for(server: str) -> str | None:
    """Looked up once: aiohttp's own `trust_env` does it on a thread for every request."""
    url, proxies = urlsplit(server), getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc):
        return None
    if proxy.startswith("socks"):
        raise Failure("The proxy in the environment is a SOCKS one. Only HTTP proxies work.")
    return proxy if "://" in proxy else f"http://{proxy}"


class Transport(BaseRequest):
    def __init__(self, proxy: str | None, read_seconds: float = READ_SECONDS) -> None:
        self._proxy, self._read_seconds = proxy, read_seconds
        self._session: aiohttp.ClientSession | None = None
        self.revoked = asyncio.Event()  # the server has refused the token

    @property
    def read_timeout(self) -> float:
        return self._read_seconds

    async def initialize(self) -> None:
        # No cap on connections: slow chats would use them up and hold the others back.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=self._proxy,
        )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = BaseRequest.DEFAULT_NONE,
        write_timeout: Any = BaseRequest.DEFAULT_NONE,
        connect_timeout: Any = BaseRequest.DEFAULT_NONE,
        pool_timeout: Any = BaseRequest.DEFAULT_NONE,
    ) -> tuple[int, bytes]:
        assert self._session, "not initialized"
        connect, read = _or(connect_timeout, CONNECT_SECONDS), _or(read_timeout, self._read_seconds)
        phases = (connect, _or(write_timeout, UPLOAD_SECONDS), read)
        total = None if None in phases else sum(phases)
        timeout = aiohttp.ClientTimeout(total=total, connect=connect, sock_read=read)
        body = _body(request_data or RequestData())
        try:
            async with self._session.request(
                method, url, data=body, timeout=timeout, allow_redirects=False
            ) as response:
                if response.status == HTTPStatus.UNAUTHORIZED:
                    self.revoked.set()
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(f"{type(error).__name__}: {error}") from None


def _or(given: Any, default: float) -> Any:
    return default if given is BaseRequest.DEFAULT_NONE else given


def _body(data: RequestData) -> aiohttp.FormData | aiohttp.BytesPayload:
    if not (files := data.multipart_data):
        form = URL.build(query=data.json_parameters).raw_query_string.encode()
        return aiohttp.BytesPayload(form, content_type="application/x-www-form-urlencoded")
    parts = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, content_type) in files.items():
        parts.add_field(name, content, filename=filename, content_type=content_type)
    return parts
