import logging


def tracebacks(caplog):
    """Each error that was logged with a traceback, as the log would print it."""
    errors = (r for r in caplog.records if r.levelno >= logging.ERROR and r.exc_info)
    return [logging.Formatter().format(record) for record in errors]
