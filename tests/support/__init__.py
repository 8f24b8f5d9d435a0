"""What the whole-bot tests stand on."""
