"""Failures to inject into the bot's calls."""

import asyncio
import math
import random
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Literal, TypedDict, Unpack

from bot.sandbox.calls import Call
from bot.sandbox.errors import ApiError, bad_request, too_many_requests
from bot.sandbox.forms import FORMS
from bot.sandbox.model import Chat
from bot.sandbox.timer import Timer

Effect = ApiError | Literal["drop", "hang", "delay"]


class When(TypedDict, total=False):
    """Which calls fail: the next `times` (one by default), or a share `rate` of them all."""

    method: str | Collection[str]
    chat: Chat | int
    times: int
    rate: float


@dataclass(eq=False, slots=True)
class Fault:
    effect: Effect
    after: bool
    methods: frozenset[str]
    chat_id: int | None
    times: float
    rate: float
    seconds: float = 0
    form: str | None = None
    hits: int = 0
    timers: set[Timer] = field(default_factory=set)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        """Stop failing calls, and let the hung and delayed ones go on."""
        self.released.set()
        for timer in self.timers:
            timer.end()

    def covers(self, method: str, chat_id: int | None) -> bool:
        # Unless it is named, the long poll would use up faults meant for the next real call.
        named = method in self.methods if self.methods else method != "getupdates"
        live = self.hits < self.times and not self.released.is_set()
        return live and named and self.chat_id in (None, chat_id)


class Faults:
    def __init__(self) -> None:
        self._faults: list[Fault] = []
        self._random = random.Random(0)

    def seed(self, seed: int) -> None:
        self._random.seed(seed)

    def flood(self, retry_after: int = 1, **when: Unpack[When]) -> Fault:
        return self._add(too_many_requests(retry_after), False, when)

    def server_error(
        self, status: int = 502, *, after: bool = False, **when: Unpack[When]
    ) -> Fault:
        return self._add(ApiError(status, HTTPStatus(status).phrase), after, when)

    def error(self, status: int, description: str, **when: Unpack[When]) -> Fault:
        """Any refusal. `description` is sent as given, so include its "Bad Request: "."""
        return self._add(ApiError(status, description), False, when)

    def refuse_form(self, form: str, **when: Unpack[When]) -> Fault:
        """Refuse every call that uses this one of `FORMS`, unless `when` narrows it."""
        when.setdefault("rate", 1)
        fault = self._add(bad_request(FORMS[form]), False, when)
        fault.form = form
        return fault

    def drop(self, *, after: bool = False, **when: Unpack[When]) -> Fault:
        """Cut the connection, before the call takes effect or `after`."""
        return self._add("drop", after, when)

    def hang(self, *, after: bool = False, **when: Unpack[When]) -> Fault:
        """Hold the call until the fault is released, before it takes effect or `after`."""
        return self._add("hang", after, when)

    def delay(self, seconds: float, **when: Unpack[When]) -> Fault:
        """The call takes effect, and is answered, this much later."""
        fault = self._add("delay", False, when)
        fault.seconds = seconds
        return fault

    def clear(self) -> None:
        for fault in self._faults:
            fault.release()
        self._faults.clear()

    def pick(self, method: str, chat_id: int | None, *, delay: bool = False) -> Fault | None:
        """Delays are picked apart from failures, so a standing delay does not hide them."""
        faults = (f for f in self._faults if not f.form and (f.effect == "delay") == delay)
        return self._draw(faults, method, chat_id)

    def pick_by_form(self, call: Call) -> Fault | None:
        faults = (fault for fault in self._faults if fault.form and fault.form in call.forms)
        return self._draw(faults, call.method, call.chat_id)

    def _draw(self, faults: Iterable[Fault], method: str, chat_id: int | None) -> Fault | None:
        for fault in faults:
            if fault.covers(method.lower(), chat_id) and self._random.random() < fault.rate:
                fault.hits += 1
                return fault
        return None

    def _add(self, effect: Effect, after: bool, when: When) -> Fault:
        if unknown := when.keys() - When.__optional_keys__:
            raise TypeError(f"Unknown fault filter: {', '.join(unknown)}")
        method, chat = when.get("method", ()), when.get("chat")
        fault = Fault(
            effect,
            after,
            methods=frozenset(map(str.lower, [method] if isinstance(method, str) else method)),
            chat_id=chat.id if isinstance(chat, Chat) else chat,
            times=when.get("times", math.inf if "rate" in when else 1),
            rate=when.get("rate", 1),
        )
        self._faults.append(fault)
        return fault
