"""The HTTP endpoint the bot calls: token, faults, flood limits, delays, then the method."""

import asyncio
import inspect
from collections import deque
from collections.abc import Coroutine

from aiohttp import web

from bot.sandbox.calls import Call, Params
from bot.sandbox.errors import ApiError, unauthorized
from bot.sandbox.events import Events
from bot.sandbox.faults import Fault, Faults
from bot.sandbox.flood import FloodLimits
from bot.sandbox.methods import EDITS, METHODS, PACED
from bot.sandbox.timer import Timer

_NAMES = {name.lower(): name for name in METHODS}


class _DroppedError(Exception):
    """An injected fault cuts the connection."""


class Endpoint:
    def __init__(
        self, state: Events, faults: Faults, limits: FloodLimits | None, log: deque[Call]
    ) -> None:
        self._state = state
        self._faults = faults
        self._limits = limits
        self._log = log
        # Calls in flight, `getUpdates` apart.
        self._open: set[Call] = set()
        self._hung: dict[Call, Fault] = {}
        self._delayed: dict[Call, Fault | None] = {}
        self._late_calls: set[asyncio.Task[object]] = set()
        self.polls = 0

    @property
    def idle(self) -> bool:
        return not self._late_calls and all(map(self._is_hung, self._open))

    @property
    def held(self) -> int:
        return sum(map(self._is_parked, self._open))

    @property
    def holds_poll(self) -> bool:
        polls = (call for call in (*self._hung, *self._delayed) if call.method == "getUpdates")
        return any(map(self._is_parked, polls))

    async def stop(self) -> None:
        for task in self._late_calls:
            task.cancel()
        await asyncio.gather(*self._late_calls, return_exceptions=True)

    def _is_parked(self, call: Call) -> bool:
        if call not in self._delayed:
            return self._is_hung(call)
        fault = self._delayed[call]
        return not (fault and fault.released.is_set())

    def _is_hung(self, call: Call) -> bool:
        return call in self._hung and not self._hung[call].released.is_set()

    async def handle(self, request: web.Request) -> web.Response:
        name = request.match_info["method"]
        call = Call(self._state.now(), _NAMES.get(name.lower(), name), None, {})
        if call.method == "getUpdates":
            self.polls += 1
        else:
            self._log.append(call)
            self._open.add(call)
        try:
            result = await self._serve(request, call)
        except ApiError as error:
            call.status, call.error = error.status, error.description
            wait = error.parameters.get("retry_after")
            headers = None if wait is None else {"Retry-After": str(wait)}
            return web.json_response(error.body(), status=error.status, headers=headers)
        except _DroppedError:
            if request.transport:
                request.transport.abort()
            return web.Response()
        else:
            call.status = 200
            return web.json_response({"ok": True, "result": result})
        finally:
            call.status = call.status or 0
            self._open.discard(call)
            self._hung.pop(call, None)
            self._state.changes.notify()

    async def _serve(self, request: web.Request, call: Call) -> object:
        params = await Params.read(request)
        call.params, call.chat_id = params.values, params.integer("chat_id") or None
        if request.match_info["token"] != self._state.token or self._state.token_revoked:
            raise unauthorized()
        if call.method not in METHODS:
            raise ApiError(404, "Not Found: method not found")
        fault = self._faults.pick(call.method, call.chat_id)
        if fault and not fault.after:
            await self._inject(fault, call)
        try:
            if self._limits and call.chat_id and call.method in PACED:
                self._limits.spend(call.chat_id)
            if refusal := self._faults.pick_by_form(call):
                await self._inject(refusal, call)
            seconds = self._state.edit_delay if call.method in EDITS else 0
            if delay := self._faults.pick(call.method, call.chat_id, delay=True):
                call.injected = True
                seconds += delay.seconds
            if not seconds:
                return await self._run(call, params)
            late = self._run_late(call, params, seconds, delay)
            return await (late if call.method == "getUpdates" else self._outlive_client(late))
        finally:
            # A refusal can be lost or delayed on its way back, like any other reply.
            if fault and fault.after:
                await self._inject(fault, call)

    async def _run(self, call: Call, params: Params) -> object:
        result = METHODS[call.method](self._state, params)
        return await result if inspect.isawaitable(result) else result

    async def _run_late(
        self, call: Call, params: Params, seconds: float, fault: Fault | None
    ) -> object:
        timer = Timer(self._state.sleep)
        timers = fault.timers if fault else set()
        timers.add(timer)
        self._delayed[call] = fault
        self._state.changes.notify()
        try:
            if self._is_parked(call):
                await timer.wait(seconds)
        finally:
            timers.remove(timer)
            del self._delayed[call]
        return await self._run(call, params)

    async def _outlive_client(self, late: Coroutine[None, None, object]) -> object:
        """Telegram carries out a slow call even if the bot has stopped waiting for it."""
        task = asyncio.create_task(late)
        self._late_calls.add(task)
        task.add_done_callback(self._on_late_call_done)
        await asyncio.wait([task])
        return task.result()

    def _on_late_call_done(self, task: asyncio.Task[object]) -> None:
        self._late_calls.remove(task)
        if not task.cancelled():
            # Read, so that asyncio does not log a refusal that nobody is waiting for.
            task.exception()
        self._state.changes.notify()

    async def _inject(self, fault: Fault, call: Call) -> None:
        call.injected = True
        if isinstance(fault.effect, ApiError):
            # Raising one object again and again would grow its traceback without bound.
            error = fault.effect
            raise ApiError(error.status, error.description, **error.parameters)
        if fault.effect == "drop":
            raise _DroppedError
        self._hung[call] = fault
        self._state.changes.notify()
        await fault.released.wait()
