"""`N.sql` takes a database from version N - 1 to N, and `to_N.py` reshapes its JSON."""
