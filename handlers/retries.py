"""How long to wait before calling Telegram again."""

from datetime import timedelta

from telegram.error import RetryAfter, TelegramError

LONGEST_BACKOFF = 30.0


def backoff(failures: int) -> float:
    return min(LONGEST_BACKOFF, 0.25 * 2.0 ** min(failures, 10))


def retry_seconds(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def pause_after(error: TelegramError, otherwise: float) -> float:
    """As long as Telegram asks, if it does."""
    return retry_seconds(error) if isinstance(error, RetryAfter) else otherwise
