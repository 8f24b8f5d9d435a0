"""Many games at once, while the process is killed and the network misbehaves.

CHAOS_KILLS sets the length of the run. CHAOS_SEED fixes the players' whims, the faults and the
kills, but not the cards or the machine's timing.
"""

import asyncio
import os
import signal
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from games.sessions.bura.state import BURA_RECORD, BURA_STATE
from games.sessions.yurdon.record import HAND_RECORD
from games.sessions.yurdon.state import TABLE
from games.yurdon.hand import Action
from tests.process.crowd import DEAL, Crowd, bura_label
from tests.process.owner import PATIENCE, rows
from tests.support.messages import is_result
from tests.support.text import says

KILLS = int(os.environ.get("CHAOS_KILLS") or 5)
SEED = int(os.environ.get("CHAOS_SEED") or 1)
STARTING_CHIPS = 600  # under 50 antes at most tables, so stacks differ and side pots form
SETTINGS = {"STARTING_CHIPS": STARTING_CHIPS, "TURN_SECONDS": 3600}
TABLES = [(2, 0), (3, 0), (4, 0), (6, 0), (2, 1), (3, 2), (1, 2)]  # people and computers
BURA_PLAYERS = 5


class Hand(NamedTuple):
    chat: int
    game: str
    moves: dict  # people's, by turn
    is_its_result: Callable  # of a message
    side_pots: int = 0


async def test_no_answered_move_and_no_chip_is_lost_whenever_the_bot_is_killed(owner, box, capsys):
    crowd, faults = Crowd(box, SEED), spoil_the_network(box)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(crowd.keep_playing_yurdon(*table)) for table in TABLES]
        playing += [group.create_task(crowd.keep_playing_bura()) for _ in range(BURA_PLAYERS)]
        logs = [await live_and_die(owner, crowd, Random(f"{SEED} {n}")) for n in range(KILLS)]
        for task in playing:
            task.cancel()
    box.faults.clear()
    logs += await finish_every_game(owner, crowd)

    hands = stored_hands(owner, box)
    check_moves(crowd, {turn: move for hand in hands for turn, move in hand.moves.items()})
    assert [hand for hand in hands if not posted(box, hand)] == []
    await check_books(owner)
    assert [log for log in logs if "Traceback" in log or " ERROR " in log] == []
    games = Counter(hand.game for hand in hands)
    with capsys.disabled():
        print(
            f"\nChaos, seed {SEED}: {KILLS} kills, "
            f"{sum(ask.accepted for ask in crowd.asks)} answered moves, "
            f"{games['yurdon']} Yurdon hands ({sum(hand.side_pots for hand in hands)} side pots), "
            f"{games['bura']} Bura hands, {sum(fault.hits for fault in faults)} faults injected, "
            f"{crowd.repeats} updates repeated"
        )
    assert games.keys() == {"yurdon", "bura"}


def spoil_the_network(box):
    box.faults.seed(SEED)
    return [
        box.faults.flood(1, rate=0.01),
        box.faults.server_error(502, rate=0.02),
        box.faults.server_error(500, after=True, rate=0.01),
        box.faults.drop(rate=0.01),
        box.faults.drop(after=True, rate=0.02),
        box.faults.drop(after=True, method="getUpdates", rate=0.01),
    ]


async def live_and_die(owner, crowd, random):
    """Most lives end in the thick of play, and some while the bot is starting."""
    bot = await owner.launch("run", **SETTINGS)
    if random.random() < 0.15:
        await asyncio.sleep(random.uniform(0, 2))
    else:
        enough = crowd.accepted + random.randint(1, 120)
        await owner.box.until(lambda: crowd.accepted >= enough, PATIENCE)
        await asyncio.sleep(random.choice([0, random.uniform(0, 0.05)]))
    crowd.note_kill()
    ended = await bot.stop(signal.SIGKILL)
    crowd.note_kill()
    assert ended.status == -signal.SIGKILL, ended.err
    return ended.err


async def finish_every_game(owner, crowd):
    box = owner.box
    # A queued update may still deal a hand, so the bot takes them all before hands are counted.
    bot = await owner.start(**SETTINGS)
    await box.until(lambda: not box.updates.pending, PATIENCE)
    first = await bot.stop()
    running = hands_in_progress(owner)
    bot = await owner.start(**SETTINGS)
    async with asyncio.timeout(3 * PATIENCE), asyncio.TaskGroup() as group:
        for game in crowd.games:
            if is_its_result := running.get(game.chat.id):
                group.create_task(game.finish(partial(shows, game.chat, is_its_result)))
    for hand in stored_hands(owner, box):
        await box.until(lambda hand=hand: posted(box, hand), PATIENCE)
    last = await bot.stop()
    assert (first.status, last.status) == (0, 0)
    assert hands_in_progress(owner) == {}
    return [first.err, last.err]


def hands_in_progress(owner):
    """By chat, a check that only the hand's result will pass."""
    found = {}
    for chat, game, state in rows(owner.database, "SELECT chat, kind, state FROM sessions"):
        if game == "yurdon" and (current := TABLE.load(state).current):
            found[chat] = partial(ends_yurdon_hand, current.number)
        elif game == "bura" and (wager := BURA_STATE.load(state).wager):
            found[chat] = partial(ends_bura_hand, wager.secret)
    return found


def ends_yurdon_hand(number, message):
    return says(message, "result.hand", number=number) and is_result(message)


def ends_bura_hand(secret, message):
    return secret in message.text


def stored_hands(owner, box):
    nets = defaultdict(dict)
    for hand, person, net in rows(owner.database, "SELECT hand, person, net FROM plays"):
        nets[hand][person] = net
    query = """SELECT hands.id, chat, hands.game, number, record
        FROM hands JOIN sessions ON sessions.id = session"""
    return [
        (yurdon_hand if game == "yurdon" else bura_hand)(box, chat, number, record, nets[hand])
        for hand, chat, game, number, record in rows(owner.database, query)
    ]


def yurdon_hand(box, chat, number, record, nets):
    record, moves = HAND_RECORD.load(record), {(chat, number, DEAL): ()}
    for step, line in enumerate(record.played.hand.log):
        if (player := record.played.ids[line.seat]) > 0:
            moves[chat, number, step] = (player, line.chips, line.action is Action.SHOW)

    def gives_net(message, person, net):
        name, signed = box.users[person].first_name, f"{net:+}".replace("-", "−") if net else "±0"
        keys = ("result.won", "result.lost", "result.passed")
        return any(says(message, key, name=name, net=signed) for key in keys)

    def is_its_result(message):
        nets_given = (gives_net(message, person, net) for person, net in nets.items())
        return ends_yurdon_hand(number, message) and all(nets_given)

    return Hand(chat, "yurdon", moves, is_its_result, len(record.pots) - 1)


def bura_hand(box, chat, number, record, nets):
    record, net = BURA_RECORD.load(record), nets[chat]
    wager = record.wager
    moves = {
        (chat, number, DEAL): (wager.ante, wager.bonus),
        (chat, number, 0): (bura_label(record.choice),),
    }

    def is_its_result(message):
        if not ends_bura_hand(wager.secret, message):
            return False
        if net == 0:
            return says(message, "bura.even")
        return says(message, "bura.won" if net > 0 else "bura.lost", chips=abs(net))

    return Hand(chat, "bura", moves, is_its_result)


def posted(box, hand):
    return shows(box.chats[hand.chat], hand.is_its_result)


def shows(chat, wanted):
    return any(map(wanted, chat.bot_messages))


def check_moves(crowd, stored):
    accepted = [ask for ask in crowd.asks if ask.accepted]
    lost = [ask for ask in accepted if stored.get(ask.turn) != ask.move]
    assert lost == [], "answered, but not stored"
    twice = [turn for turn, times in Counter(ask.turn for ask in accepted).items() if times > 1]
    assert twice == [], "one turn was given to two taps"
    tapped = {(ask.turn, ask.move) for ask in crowd.asks if not ask.refused}
    untapped = Counter((turn[0], move) for turn, move in stored.items() - tapped)
    assert untapped - crowd.typed == {}, "stored, but refused or never asked for"


async def check_books(owner):
    audit = await owner.command("audit")
    assert audit.status == 0, audit.out
    wallets = dict(rows(owner.database, "SELECT id, balance FROM accounts WHERE id > 0"))
    nets = dict(rows(owner.database, "SELECT person, sum(net) FROM plays GROUP BY person"))
    assert wallets == {person: STARTING_CHIPS + nets.get(person, 0) for person in wallets | nets}
    assert rows(owner.database, "SELECT id FROM accounts WHERE id < 0 AND balance != 0") == []
