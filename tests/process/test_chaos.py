"""Many games at once, while the process is killed and the network misbehaves.

CHAOS_KILLS sets the length of the run. CHAOS_SEED fixes the players' whims, the faults and the
kills, but not the cards or the machine's timing.
"""

import asyncio
import os
import signal
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from games.sessions.sitting import SETTLED, SITTING
from games.sessions.table import DEALT, TABLE
from games.yurdon import pots
from games.yurdon.hand import Action
from tests.process.crowd import DEAL, Crowd, bura_label
from tests.process.owner import PATIENCE, rows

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
    result: list[str]  # what its result has to say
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
            if words := running.get(game.chat.id):
                group.create_task(game.finish(lambda c=game.chat, w=words: says(c, [w])))
    for hand in stored_hands(owner, box):
        await box.until(lambda hand=hand: posted(box, hand), PATIENCE)
    last = await bot.stop()
    assert (first.status, last.status) == (0, 0)
    assert hands_in_progress(owner) == {}
    return [first.err, last.err]


def hands_in_progress(owner):
    """By chat, words that only the hand's result will have."""
    found = {}
    for chat, game, state in rows(owner.database, "SELECT chat, game, state FROM sessions"):
        if game == "yurdon" and (dealt := TABLE.load(state).dealt):
            found[chat] = f"\nYurdon · hand {dealt.number} ·"
        elif game == "bura" and (wager := SITTING.load(state).wager):
            found[chat] = f"secret {wager.secret}"
    return found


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
    dealt, moves = DEALT.load(record), {(chat, number, DEAL): ()}
    for step, (seat, action, chips) in enumerate(dealt.hand.log):
        if (player := dealt.players[seat]) > 0:
            moves[chat, number, step] = (player, chips, action is Action.SHOW)
    result = [f"\nYurdon · hand {number} ·"]
    for person, net in nets.items():
        signed = f"{net:+}".replace("-", "−") if net else "0"
        result.append(f"{box.users[person].first_name} {signed}")
    return Hand(chat, "yurdon", moves, result, len(pots.pots(dealt.hand)) - 1)


def bura_hand(box, chat, number, record, nets):
    settled, net = SETTLED.load(record), nets[chat]
    wager = settled.wager
    moves = {
        (chat, number, DEAL): (wager.ante, wager.bonus),
        (chat, number, 0): (bura_label(settled.choice),),
    }
    verdict = f"You {'win' if net > 0 else 'lose'} {abs(net)} chip" if net else "You break even"
    return Hand(chat, "bura", moves, [f"secret {wager.secret}", verdict])


def posted(box, hand):
    return says(box.chats[hand.chat], hand.result)


def says(chat, phrases):
    return any(all(phrase in m.text for phrase in phrases) for m in chat.bot_messages)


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
