"""Short ways to set a tournament up, to decide its hands, and to read its state."""

import re
from contextlib import closing
from random import Random

from games.sessions.yurdon.state import TABLE, YURDON
from games.sessions.yurdon.tournament_clock import NEXT_DEAL_SECONDS
from games.yurdon.deck import deal, deck_for
from games.yurdon.score import score
from handlers import buttons
from storage import displays, schema, sessions
from tests.support.messages import is_running, player_to_act, seat_lines
from tests.support.text import says


def crowd(casino, count, name="P{}", **group):
    """A group and its people, of whom the first is its admin."""
    people = [casino.box.user(name.format(number)) for number in range(1, count + 1)]
    return casino.box.group("Crowd", *people[1:], admins=people[:1], **group), people


def stored(casino, chat, thread=None):
    """The newest table in that place, open or closed."""
    with closing(schema.read_only(casino.path)) as db:
        here = [
            session
            for session in sessions.every(db)
            if session.kind == YURDON
            and (shown := displays.find(db, session.id, chat.id))
            and shown.place.thread == (thread or 0)
        ]
    return TABLE.load(max(here, key=lambda session: session.id).state)


def chips(casino, chat, *people):
    held = stored(casino, chat).tournament.chips
    return [held.get(person.id, 0) for person in people]


def wallets(casino, *people):
    """Each one's free chips and chips in play."""
    return [casino.chips(person) for person in people]


def showing(chat, key, language="en", /, **values):
    return [message for message in chat.bot_messages if says(message, key, language, **values)]


def seats(table):
    """The chips that a running table shows for those who can still bet, with those set aside."""
    return {m["name"]: int(m["left"]) + int(m["aside"] or 0) for m in seat_lines(table)}


def move_buttons(table):
    """Each move's data, with its label."""
    drawn = {buttons.parse(b.data): b.text for row in table.buttons for b in row if b.data}
    return {data: text for data, text in drawn.items() if isinstance(data, buttons.Move)}


async def enter(casino, chat, opener, *others, buy_in="", thread=None):
    await casino.say(opener, chat, f"/tournament {buy_in}", thread=thread)
    for other in others:
        await join(casino, other, chat, thread)
    return casino.live(chat, thread)


async def join(casino, person, chat, thread=None):
    """Tap Join, whatever price it names, and again if asked to."""
    table = casino.live(chat, thread)
    [button] = [text for text in table.labels if text.startswith("Join")]
    answer = await casino.tap(person, table, button)
    return await casino.tap(person, table, button) if says(answer, "seat.confirm_entry") else answer


async def start(casino, chat, opener, *others, buy_in="", best=None, thread=None):
    """The opener acts first, and holds the best cards unless `best` names someone else."""
    await enter(casino, chat, opener, *others, buy_in=buy_in, thread=thread)
    favour(casino, chat, best or opener, thread)
    await casino.play(opener, chat, "Start", thread)
    return casino.live(chat, thread)


def favour(casino, chat, best, thread=None):
    """Give that player the one best hand at the next deal."""
    table, source = stored(casino, chat, thread), Random(0)
    count = len(table.players)
    deck = deck_for(count)
    while True:
        hands = sorted(deal(source.sample(deck, len(deck)), count), key=score)
        if score(hands[-1]) > score(hands[-2]):
            break
    order = table.deal(table.tournament.chips, deck).current.ids
    hands.insert(order.index(getattr(best, "id", best)), hands.pop())
    casino.randomness.next_yurdon(*(" ".join(map(str, hand)) for hand in hands))


async def next_hand(casino, chat, best=None, thread=None):
    if best:
        favour(casino, chat, best, thread)
    await casino.skip(NEXT_DEAL_SECONDS + 1)
    return casino.live(chat, thread)


async def pay_most(casino, player, table):
    moves = move_buttons(table)
    dearest = moves[max(moves, key=lambda move: move.chips)]
    if says(await casino.tap(player, table, dearest), "seat.confirm"):
        await casino.tap(player, table, dearest)


async def all_in(casino, chat, *people, thread=None):
    """Play the hand out: those people pay all they can, and the rest pass."""
    while is_running(table := casino.live(chat, thread)):
        if (player := player_to_act(table)) in people:
            await pay_most(casino, player, table)
        else:
            await casino.tap(player, table, "Pass")
    return table


async def pass_hands(casino, chat, count):
    """All pass the present hand and those after it, a minute to each. It ends on a result."""
    for number in range(count):
        if number:
            await next_hand(casino, chat)
        await casino.skip(54)
        await all_in(casino, chat)
    return casino.live(chat)


async def play_through(casino, chat, winner, *others, buy_in=""):
    """A whole tournament, in which people finish in the order given."""
    await start(casino, chat, winner, *others, buy_in=buy_in)
    for loser in reversed(others):
        if loser is not others[-1]:
            await next_hand(casino, chat, winner)
        await all_in(casino, chat, winner, loser)
        assert chips(casino, chat, loser) == [0]
    return casino.live(chat)


async def close(casino, chat, admin, thread=None):
    """An admin ends it, and confirms that."""
    for _ in range(2):
        await casino.say(admin, chat, "/close", thread=thread)


async def top(casino, user, chat):
    [message] = await casino.say(user, chat, "/top")
    return message


def league(message):
    """Each line's name, points and wins, best first."""
    section = message.text.split("\n\n")[0]
    rows = re.findall(r"^(?:[🥇🥈🥉]|\d+\.) (\S+) (\d+)(?: · (\d+))?", section, re.M)
    return [(name, int(points), int(wins or 0)) for name, points, wins in rows]
