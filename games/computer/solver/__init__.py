"""Builds and measures the strategies. Play never imports this, nor numpy."""
