"""The rules of Russian Bura."""
