"""Long-lived helpers that handlers reach through their context."""
