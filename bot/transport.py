"""The library's HTTP layer, on aiohttp, which costs a fraction of the CPU of the stock one."""

import asyncio
import json
import random
from http import HTTPStatus
from typing import Any

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot import proxy as proxies
from bot import tls

CONNECT_SECONDS = 10.0
READ_SECONDS = 20.0  # Telegram may sleep out 8 s of flood wait before it replies
UPLOAD_SECONDS = 20.0


class Transport(BaseRequest):
    def __init__(self, proxy: URL | None, read_seconds: float = READ_SECONDS) -> None:
        self._proxy, self._read_seconds = proxy, read_seconds
        self._session: aiohttp.ClientSession | None = None
        self.revoked = asyncio.Event()  # the server has refused the token

    @property
    def read_timeout(self) -> float:
        return self._read_seconds

    async def initialize(self) -> None:
        if self._session:
            return
        # No cap on connections: slow chats would use them up and hold the others back.
        connector, http_proxy = None, self._proxy
        if self._proxy and self._proxy.scheme in proxies.SOCKS:
            # The proxy looks names up too: where Telegram is blocked, its name often is.
            connector = ProxyConnector.from_url(
                str(self._proxy), rdns=True, limit=0, ssl=tls.context()
            )
            http_proxy = None
        self._session = aiohttp.ClientSession(
            connector=connector or aiohttp.TCPConnector(limit=0, ssl=tls.context()),
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=http_proxy,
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
                reply = await response.read()
                # Telegram answers in JSON. A proxy's own 403 does not mean that a chat is lost.
                if self._proxy and not response.ok and not reply.startswith(b"{"):
                    raise NetworkError(self._explained(f"{response.status} {response.reason}"))
                if response.status == HTTPStatus.UNAUTHORIZED:
                    self.revoked.set()
                return response.status, reply
        except (TimeoutError, ProxyTimeoutError):
            raise TimedOut(self._explained("Timed out")) from None
        except (aiohttp.ClientError, ProxyError, ProxyConnectionError, OSError, EOFError) as error:
            raise NetworkError(self._explained(f"{type(error).__name__}: {error}")) from None

    def _explained(self, failure: str) -> str:
        if self._proxy is None:
            return failure
        for secret in proxies.secrets(self._proxy):
            failure = failure.replace(secret, "[secret]")
        return f"{failure} (through the proxy {proxies.name(self._proxy)})"


def _or(given: Any, default: float) -> Any:
    return default if given is BaseRequest.DEFAULT_NONE else given


def _body(data: RequestData) -> aiohttp.BytesPayload:
    # The library's `json_parameters` encodes each value twice.
    fields = {
        name: value if isinstance(value, str) else json.dumps(value)
        for name, value in data.parameters.items()
    }
    if not (files := data.multipart_data):
        form = URL.build(query=fields).raw_query_string.encode()
        return aiohttp.BytesPayload(form, content_type="application/x-www-form-urlencoded")
    # aiohttp's FormData makes several objects and socket writes of each field.
    boundary = f"{random.getrandbits(128):032x}"
    parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
    for name, (filename, content, content_type) in files.items():
        assert isinstance(content, bytes)
        about = f'name="{name}"; filename="{filename}"\r\nContent-Type: {content_type}'
        parts.append((about, content))
    pieces: list[bytes] = []
    for about, content in parts:
        head = f"--{boundary}\r\nContent-Disposition: form-data; {about}\r\n\r\n"
        pieces += head.encode(), content, b"\r\n"
    body = b"".join([*pieces, f"--{boundary}--\r\n".encode()])
    return aiohttp.BytesPayload(body, content_type=f"multipart/form-data; boundary={boundary}")
