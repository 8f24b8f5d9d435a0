"""An HTTP and a SOCKS5 proxy, which connect to loopback only."""

import asyncio
from base64 import b64encode
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"


class Proxy:
    address: str

    def __init__(self, login):
        self.login = login  # "user:password", or None if it asks for none
        self.asked_for = []  # each host and port
        self.tunnelled = bytearray()

    async def http(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        method, target, _ = head.decode().split(" ", 2)
        if self.login and b"Basic " + b64encode(self.login.encode()) + b"\r\n" not in head:
            writer.write(
                b"HTTP/1.1 407 Proxy Authentication Required\r\n"
                b"Connection: close\r\nContent-Length: 0\r\n\r\n"
            )
        elif method == "CONNECT":
            url = urlsplit(f"//{target}")
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            await self._relay(reader, writer, url.hostname, url.port)
        else:
            url = urlsplit(target)
            await self._relay(reader, writer, url.hostname, url.port, head)

    async def socks5(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await reader.readexactly(1)
        method = 2 if self.login else 0
        if method not in await counted():
            writer.write(b"\5\xff")
            return
        writer.write(bytes([5, method]))
        if self.login:
            await reader.readexactly(1)
            right = await counted() + b":" + await counted() == self.login.encode()
            writer.write(bytes([1, not right]))
            if not right:
                return
        if (await reader.readexactly(4))[3] == 3:
            host = (await counted()).decode()
        else:
            host = ".".join(map(str, await reader.readexactly(4)))
        port = int.from_bytes(await reader.readexactly(2))
        writer.write(b"\5\0\0\1" + bytes(6))
        await self._relay(reader, writer, host, port)

    async def _relay(self, reader, writer, host, port, first=b""):
        async def pump(source, sink):
            with suppress(ConnectionError):
                while data := await source.read(65536):
                    self.tunnelled += data
                    sink.write(data)
            sink.close()

        self.asked_for.append((host, port))
        far_reader, far_writer = await asyncio.open_connection(LOOPBACK, port)
        try:
            far_writer.write(first)
            await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))
        finally:
            far_writer.close()


@asynccontextmanager
async def proxy(scheme, login=None):
    made, serving = Proxy(login), set()

    async def serve(reader, writer):
        serving.add(asyncio.current_task())
        with suppress(EOFError, ConnectionError, asyncio.CancelledError):
            await getattr(made, scheme)(reader, writer)
        writer.close()

    listener = await asyncio.start_server(serve, LOOPBACK, 0)
    made.address = f"{LOOPBACK}:{listener.sockets[0].getsockname()[1]}"
    try:
        yield made
    finally:
        listener.close()
        for task in serving:
            task.cancel()
        await asyncio.gather(*serving)
