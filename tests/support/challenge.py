"""Reading a challenge's hand off the screen, and answering it."""

from games.bura.hand import FOLD
from games.cards import Suit, read
from games.odds.values import values
from games.sessions.core.transaction import DAY
from tests.support.text import label, says


def hand_on(message):
    return Suit(says(message, "bura.trump")["suit"]), read(says(message, "bura.own")["cards"])


def named(choice):
    return "Fold" if choice == FOLD else label("button.lead", cards=" ".join(map(str, choice)))


def ranked(message):
    """The labels of the hand's choices, best first."""
    return [named(choice) for choice, _ in values(*hand_on(message))]


def number(text):
    return int(text.replace("−", "-"))


async def answer(casino, user, message, picks):
    """Each pick is a place among a hand's choices, 0 the best. Returns each review's text."""
    reviews = []
    for pick in picks:
        await casino.tap(user, message, ranked(message)[pick])
        reviews.append(message.text)
        await casino.tap(user, message, "Next")
    return reviews


async def finish(casino, user, right=10, wrong=1):
    message = await casino.ask(user, "/challenge")
    await answer(casino, user, message, [0] * right + [wrong] * (10 - right))
    return message


async def next_day(casino, days=1):
    """A second past midnight."""
    casino.clock.jump(days * DAY - casino.clock.now() % DAY + 1)
    await casino.settle()
