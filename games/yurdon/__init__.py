"""The rules of Yurdon."""
