"""What the commonest picture costs to draw."""

import time
from random import Random
from statistics import fmean, median

from bench import report, seed_history
from bench.options import Options
from bench.report import Row
from games.sessions.core.randomness import Randomness
from handlers.pictures.draw import draw
from handlers.text.translator import translator
from handlers.views import bura_result

WARM_UP, PICTURES = 200, 500  # the first fill the caches of cards and words


def bura_results(options: Options) -> list[Row]:
    randomness, tr = Randomness(Random(0)), translator("en")
    times, sizes = [], []
    for _ in range(WARM_UP + PICTURES):
        picture = bura_result.picture(tr, seed_history.play_bura(randomness))
        start = time.perf_counter()
        sizes.append(len(draw(picture)))
        times.append(time.perf_counter() - start)
    result = f"p50 {report.ms(median(times[WARM_UP:]))}, {fmean(sizes) / 1000:.0f} kB"
    return [Row("Drawing and encoding a Bura result", result)]
