"""The exact odds of Russian Bura."""
