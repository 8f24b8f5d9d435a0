"""The process: its command line, its settings, and how it talks to Telegram."""

VERSION = "3.0.0"
