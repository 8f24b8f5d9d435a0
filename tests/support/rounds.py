"""Playing Bura in a group."""

from games import fair_table
from games.bura.hand import Deal
from games.cards import Suit, read
from games.sessions.bura_round.transitions import WAIT_SECONDS
from handlers import buttons
from tests.support.recording import offered

DEALER = "7♥ A♠ J♣"  # with hearts as trumps, has a game and does not lead
# As the chat arranges them. The first wins four antes on 1+2, and the third is a molodka.
HANDS = (
    "10♥ Q♥ J♠",
    "7♠ 2♣ 4♦",
    "K♦ 9♦ 8♦",
    "10♠ 10♣ 10♦",
    "A♥ K♥ 3♦",
    "K♠ Q♠ 5♣",
    "6♣ A♦ Q♦",
    "9♥ 8♠ 3♣",
)


def rig(monkeypatch, hands=HANDS, dealer=DEALER):
    """Every round from now on is dealt these."""
    deals = [Deal(Suit.HEARTS, read(hand), read(dealer)) for hand in hands]
    monkeypatch.setattr(fair_table, "deals", lambda secret, shares: deals[: len(shares)])


def is_dealt(message):
    return any(isinstance(data, buttons.RoundChoice) for data in offered(message))


async def press(casino, user, chat, label, thread=None):
    """A tap that is not the second half of another."""
    answer = await casino.play(user, chat, label, thread)
    await casino.pause()
    return answer


async def until(casino, wanted, most_seconds=WAIT_SECONDS + 5):
    for _ in range(2 * most_seconds):
        if wanted():
            return
        await casino.wait(0.5)
    raise AssertionError("it never happened")


async def deal(casino, chat, *people, play="Play 10", thread=None):
    """Returns the message with the hands."""
    if not any(m.buttons and m.thread == thread for m in chat.bot_messages):
        await casino.say(people[0], chat, "/bura", thread=thread)
    await until(casino, lambda: not is_dealt(casino.live(chat, thread)))
    for person in people:
        await press(casino, person, chat, play, thread)
    await until(casino, lambda: is_dealt(casino.live(chat, thread)))
    return casino.live(chat, thread)


async def choose(casino, chat, choices):
    """By person. Returns the result."""
    for person, label in choices.items():
        await press(casino, person, chat, label)
    await until(casino, lambda: not is_dealt(casino.live(chat)))
    return casino.live(chat)
