"""The front door of delivery: it keeps a lane for each chat that has something on its way."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from telegram.error import BadRequest, ChatMigrated

from games.sessions.manager import Manager
from games.sessions.work import Redraw
from handlers.api import Api, says
from handlers.delivery import budgets
from handlers.delivery.gallery import Gallery
from handlers.delivery.lane import Errand, Lane
from handlers.delivery.poster import Poster
from handlers.delivery.redraws import Redraws
from handlers.screen import Screen
from storage.database import Unavailable
from storage.sessions import Place

REPLY_WITHIN = 90  # seconds, after which nobody is waiting for it
CATCH_UP_BATCH = 20  # chats a second, so that tables in play keep a share of the budget


class Courier:
    def __init__(self, api: Api, manager: Manager, per_second: int | None) -> None:
        """`per_second` is the bot's overall budget. None turns all pacing off."""
        self._api, self._manager, self._clock = api, manager, manager.clock
        self._overall = budgets.OverallBudget(self._clock, per_second) if per_second else None
        self._gallery = Gallery()
        self._redraws = Redraws(manager, Poster(self._clock, self._gallery))
        self._lanes: dict[int, tuple[Lane, asyncio.Task[None]]] = {}
        self._catching_up: asyncio.Task[None] | None = None

    def wake(self, redraw: Redraw) -> None:
        self._redraws.queue(self._lane(redraw.chat), redraw.session, redraw.urgent)

    def take_buttons(self, chat: int, message_id: int, by: int) -> None:
        self._redraws.clear_away(self._lane(chat), message_id, delete=False, by=by)

    def say(
        self,
        place: Place,
        person: int,
        screen: Screen,
        reply_to: int | None = None,
        then: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        """Answer someone. It is not stored, and is dropped if the chat is too busy."""
        quoted = {"message_id": reply_to, "allow_sending_without_reply": True}

        async def send(lane: Lane) -> None:
            with suppress(ChatMigrated, Unavailable):
                await lane.call(
                    "sendMessage",
                    message_thread_id=place.thread or None,
                    reply_parameters=quoted if reply_to else None,
                    **screen.as_text,
                )
                if then:
                    await then()

        self._lane(place.chat).add(send, self._errand(send, person))

    def turn_page(self, chat: int, person: int, message_id: int, screen: Screen) -> None:
        async def edit(lane: Lane) -> None:
            try:
                await lane.call("editMessageText", message_id=message_id, **screen.as_text)
            except (BadRequest, ChatMigrated) as error:
                if isinstance(error, BadRequest) and not says(error, "not modified"):
                    raise

        self._lane(chat).add(("page", message_id), self._errand(edit, person))

    def catch_up(self, behind: list[tuple[int, int]]) -> None:
        """Redraw whatever an outage left behind, given by chat and session."""
        if self._catching_up:
            self._catching_up.cancel()
        self._catching_up = asyncio.create_task(self._wake_gradually(behind)) if behind else None

    async def close(self, seconds: float) -> None:
        """Let calls that are under way land. Whatever else is owed is sent at the next start."""
        self.catch_up([])
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while any(lane.busy for lane, _ in self._lanes.values()):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        tasks = [task for _, task in self._lanes.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._gallery.close()

    async def _wake_gradually(self, behind: list[tuple[int, int]]) -> None:
        for count, (chat, session) in enumerate(behind, 1):
            self.wake(Redraw(chat, session, urgent=True))
            if count % CATCH_UP_BATCH == 0:
                await self._clock.sleep(1)

    def _errand(self, run: Callable[[Lane], Awaitable[object]], person: int) -> Errand:
        return Errand(run, person, self._clock.ticks() + REPLY_WITHIN)

    def _lane(self, chat: int) -> Lane:
        if chat not in self._lanes:
            paced = budgets.PRIVATE if Place(chat).private else budgets.GROUP
            pace = paced if self._overall else budgets.UNPACED
            lane = Lane(chat, self._api, self._clock, pace, self._overall)
            self._lanes[chat] = lane, asyncio.create_task(self._serve(lane))
        return self._lanes[chat][0]

    async def _serve(self, lane: Lane) -> None:
        try:
            await lane.run()
        finally:
            del self._lanes[lane.chat]
