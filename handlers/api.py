"""The Bot API, by method name."""

import asyncio
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken
from telegram.request import BaseRequest

PERMANENT = (BadRequest, Forbidden)


class Api(Bot):
    __slots__ = ("_revoked",)

    def __init__(self, token: str, server: str, transport: BaseRequest) -> None:
        super().__init__(
            token,
            base_url=f"{server}/bot",
            base_file_url=f"{server}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
        self._revoked = asyncio.Event()

    @property
    def revoked(self) -> asyncio.Event:
        return self._revoked

    async def call(self, method: str, /, **parameters: Any) -> Any:
        """Returns plain JSON. The library's objects cost more to build than the call itself."""
        try:
            return await self._post(method, parameters)
        except InvalidToken as error:
            if "unauthorized" in error.message.lower():  # a 404 is raised as the same class
                self._revoked.set()
            raise


def says(error: BadRequest | Forbidden, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
