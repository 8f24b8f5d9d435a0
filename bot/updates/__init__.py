"""How updates reach the application: by polling or by webhook, and in order."""
