"""Pure functions from what an audience may see to text and buttons."""

from games.sessions.frames import BuraView, Frame
from handlers.screen import Screen
from handlers.views import bura, table
from handlers.words import words_in


def screen_of(frame: Frame) -> Screen:
    words = words_in(frame.style.language)
    if isinstance(frame.view, BuraView):
        return bura.screen(words, frame, frame.view)
    return table.screen(words, frame, frame.view)
