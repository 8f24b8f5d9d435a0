"""The process: command line, settings, wiring and transport."""
