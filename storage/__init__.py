"""SQLite storage. A game's state is only text here, except to the migration that reshapes it."""
