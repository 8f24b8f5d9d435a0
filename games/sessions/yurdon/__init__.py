"""A Yurdon table: its stored state, and what can be done at it."""
