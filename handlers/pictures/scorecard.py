"""The end of the daily challenge: the score, and a mark for each hand."""

from handlers.pictures import text
from handlers.pictures.canvas import Canvas, felt
from handlers.pictures.colours import GAIN, GOLD, LOSS, WHITE
from handlers.pictures.specs import Scorecard

_WIDTH, _HEIGHT = 720, 340
_STEP = 64


def paint(card: Scorecard) -> Canvas:
    canvas, middle = felt(_WIDTH, _HEIGHT, ()), _WIDTH // 2
    canvas.paint(text.line(card.title, 44, _WIDTH - 60, 30), middle, 48, WHITE)
    score = f"{sum(card.marks)} / {len(card.marks)}"
    canvas.paint(text.line(score, 130, _WIDTH), middle, 162, GOLD)
    left = middle - _STEP * (len(card.marks) - 1) // 2
    for index, right in enumerate(card.marks):
        canvas.disc(left + index * _STEP, 282, 24, GAIN if right else LOSS)
    return canvas
