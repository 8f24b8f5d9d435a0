"""The process: its command line, its settings, and how it talks to Telegram."""

VERSION = "4.0.0"
