"""The rules of both games, and the sessions that play them for chips."""
