"""Pure functions from what an audience may see to text and buttons."""
