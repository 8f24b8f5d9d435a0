"""What Telegram's errors mean, and how long to wait before calling again."""

from datetime import timedelta

from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError

PERMANENT = (BadRequest, Forbidden)
LONGEST_BACKOFF = 30.0

_MALFORMED = ("can't parse", "too long", "too_long", "button_", "is empty", "non-empty")


def says(error: TelegramError, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def is_bug(error: Exception) -> bool:
    """Whether the fault is in what we made, rather than in the chat or on the way to it."""
    if isinstance(error, BadRequest):
        return says(error, *_MALFORMED)
    return not isinstance(error, TelegramError)


def is_revoked(error: TelegramError) -> bool:
    return isinstance(error, InvalidToken) and says(error, "unauthorized")  # a 404 is one too


def backoff(failures: int) -> float:
    return min(LONGEST_BACKOFF, 0.25 * 2.0 ** min(failures, 10))


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def pause_after(error: TelegramError, otherwise: float) -> float:
    """As long as Telegram asks, if it does."""
    return retry_seconds(error) if isinstance(error, RetryAfter) else otherwise
