"""Builds and measures the heads-up charts. Play never imports this, nor numpy."""
