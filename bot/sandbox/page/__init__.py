"""A chat page for playing with the bot in a browser."""
