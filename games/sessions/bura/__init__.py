"""A person's game of Russian Bura: its stored state, and what can be done in it."""
