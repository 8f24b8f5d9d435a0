"""What is kept about players and their chats, outside any one game."""
