"""What to do when Telegram says no: one policy for every call.

What may pass is retried. A refusal about the chat, or about the message that was named, stands.
Any other is taken to be about the form of what we sent, as we cannot know all of Telegram's rules.
"""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from itertools import count
from math import inf
from typing import TypeVar

from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from games.sessions.core.clock import Clock

log = logging.getLogger(__name__)

T = TypeVar("T")

PERMANENT = (BadRequest, Forbidden)
LONGEST_BACKOFF = 30.0

_ABOUT_CHAT = ("rights", "chat", "topic", "thread", "channel", "peer_id", "user_is", "banned")
_ABOUT_MESSAGE = (
    *("not modified", "message to ", "message_id_invalid"),
    *("can't be edited", "can't be deleted", "file", "photo", "image", "query"),
)
_ABOUT_QUOTE = ("reply_message", "be replied")  # which a plain message leaves out


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def may_pass(error: Exception) -> bool:
    """A flood wait, a 5xx, a timeout or a dropped connection."""
    if not isinstance(error, TelegramError):
        return False
    return not (isinstance(error, (*PERMANENT, ChatMigrated)) or is_revoked(error))


def is_about_chat(error: Exception) -> bool:
    if isinstance(error, BadRequest):
        return says(error, *_ABOUT_CHAT)
    return isinstance(error, Forbidden)


def is_about_form(error: Exception) -> bool:
    if not isinstance(error, BadRequest):
        return False
    return says(error, *_ABOUT_QUOTE) or not says(error, *_ABOUT_CHAT, *_ABOUT_MESSAGE)


def is_bug(error: Exception) -> bool:
    """Whether the fault is in what we made, rather than in the chat or on the way to it."""
    return is_about_form(error) or not isinstance(error, TelegramError)


def is_revoked(error: TelegramError) -> bool:
    cause = error.__cause__ if isinstance(error, EndPointNotFound) else error  # `do_api_request`'s
    return isinstance(cause, InvalidToken) and says(cause, "unauthorized")  # a 404 is one too


async def retried(clock: Clock, call: Callable[[], Awaitable[T]], within: float = inf) -> T:
    """For a call outside the chats' queues, which retry their own."""
    failures, end = count(), clock.ticks() + within
    while True:
        try:
            return await call()
        except TelegramError as error:
            pause = pause_after(error, backoff(next(failures)))
            if not may_pass(error) or clock.ticks() + pause > end:
                raise
            log.info("A call failed, and is tried again: %s", error)
            await clock.sleep(pause)


def backoff(failures: int) -> float:
    return min(LONGEST_BACKOFF, 0.25 * 2.0 ** min(failures, 10))


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def pause_after(error: TelegramError, otherwise: float) -> float:
    """As long as Telegram asks, if it does."""
    return retry_seconds(error) if isinstance(error, RetryAfter) else otherwise
