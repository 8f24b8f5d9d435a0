"""Computer players for Yurdon."""
