"""What runs before or around every handler."""
