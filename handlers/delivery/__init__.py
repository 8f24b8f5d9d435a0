"""Gets messages to chats within Telegram's budgets, whatever fails on the way."""
