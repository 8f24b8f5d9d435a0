"""A group's booked night: booking it, and what its timer does."""
