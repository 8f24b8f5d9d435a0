"""SQLite storage. It knows no game."""
