from io import BytesIO

import pytest
from PIL import Image, ImageChops

from handlers.pictures.colours import GAIN, LOSS
from handlers.pictures.draw import draw
from handlers.pictures.specs import Scorecard

MARKS = (True, False, True, True, False, False, True, True, True, False)


def drawn(title="Bura challenge · Jan 9", marks=MARKS):
    return Image.open(BytesIO(draw(Scorecard(title, marks)))).convert("RGB")


def near(pixel, colour):
    return all(abs(got - wanted) < 24 for got, wanted in zip(pixel, colour, strict=False))


@pytest.mark.parametrize("marks", [MARKS, (True,) * 10, (False,) * 10])
def test_each_hand_has_a_mark_in_order(marks):
    picture, found, last = drawn(marks=marks), [], None
    for x in range(picture.width):
        pixel = picture.getpixel((x, picture.height - 58))
        mark = True if near(pixel, GAIN) else False if near(pixel, LOSS) else None
        if mark is not None and (last is None or x - last > 8):
            found.append(mark)
        last = last if mark is None else x
    assert tuple(found) == marks


def test_every_score_looks_different():
    scores = [drawn(marks=(True,) * right + (False,) * (10 - right)) for right in range(11)]
    assert len({score.crop((0, 96, score.width, 240)).tobytes() for score in scores}) == 11


@pytest.mark.parametrize("title", ["Задачи дня · 30 сент.", "W" * 200])
def test_a_title_keeps_clear_of_the_edges(title):
    difference = ImageChops.difference(drawn(title), drawn("."))
    left, _, right, _ = difference.convert("L").point(lambda level: 255 * (level > 64)).getbbox()
    assert 20 < left < right < difference.width - 20


def test_one_players_score_leaves_no_trace_on_the_next():
    first = drawn()
    drawn("Задачи дня · 30 сент.", (False,) * 10)
    assert drawn().tobytes() == first.tobytes()
