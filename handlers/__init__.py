"""The Telegram edge: commands, buttons, views, pictures, texts and delivery."""
