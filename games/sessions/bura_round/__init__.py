"""Bura in a group: rounds in which several people face one dealer."""
