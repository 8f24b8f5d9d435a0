"""The process: its command line, its settings, and how it talks to Telegram."""

VERSION = "2.0.0"
