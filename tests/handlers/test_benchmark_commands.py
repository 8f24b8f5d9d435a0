from telegram.ext import Application, CommandHandler

from bench import commands
from handlers.registry import add_handlers


def test_the_benchmark_times_every_command():
    application = Application.builder().token("1:unused").job_queue(None).build()
    add_handlers(application, frozenset({1}))
    handled = {
        name
        for group in application.handlers.values()
        for handler in group
        if isinstance(handler, CommandHandler)
        for name in handler.commands
    }
    timed = {line.split()[0][1:] for line in commands.IN_PRIVATE + commands.IN_A_GROUP}
    assert timed == handled, "list it in bench/commands.py"
