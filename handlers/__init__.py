"""The Telegram edge. A handler holds no rule and no SQL."""
