"""The machinery under every kind of session: transactions, timers, and what a chat is shown."""
