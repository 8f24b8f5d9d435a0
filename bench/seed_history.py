"""Finished hands in bulk. A few are really played, then stored again under other people's ids."""

from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from games.bura.tricks import arrange
from games.odds.values import values
from games.sessions.bura.state import BURA, BURA_RECORD, BURA_STATE, BuraRecord, BuraState, Wager
from games.sessions.core.delivery import DELIVERY, Delivery
from games.sessions.core.randomness import Randomness
from games.sessions.core.transaction import DEFAULT_ANTE, Style, Transaction
from games.sessions.yurdon import venues
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.record import HAND_RECORD, HandRecord
from games.sessions.yurdon.state import TABLE, YURDON, Player, Table, TableHand
from games.yurdon import betting
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, start
from storage import displays, history, ledger, sessions, standings
from storage.sessions import Place, Session

SAMPLES = 200
COUNT_EVERY = 500  # groups, as counting the ledger is slow
STACK = MAX_STACK_ANTES * DEFAULT_ANTE


class Group(NamedTuple):
    """It plays Yurdon. Its first member plays Bura too."""

    chat: int
    members: tuple[int, ...]


def fill(tx: Transaction, groups: list[Group], entries: int, rng: Random) -> None:
    """Go round the groups, a hand of each game at a time, until the ledger is long enough."""
    style = Style("en", tx.limits.pictures, tx.limits.turn_seconds)
    yurdon_hands = {size: [_play_yurdon(tx, size, rng) for _ in range(SAMPLES)] for size in (3, 4)}
    bura_hands = [play_bura(tx.randomness) for _ in range(SAMPLES)]
    closed = TABLE.dump(Table(DEFAULT_ANTE, 0, "en", style, venues.Group(), closing=Closing.ASKED))
    tables = [tx.create(YURDON, Place(group.chat), closed) for group in groups]
    bura_games = [tx.create(BURA, Place(group.members[0]), "") for group in groups]
    played = [0] * len(groups)
    for step, index in enumerate(cycle(range(len(groups)))):
        if step % COUNT_EVERY == 0 and _entries(tx) >= entries:
            break
        played[index] += 1
        members = groups[index].members
        hand = rng.choice(yurdon_hands[len(members)])
        _store_yurdon(tx, tables[index], played[index], members, hand)
        _store_bura(tx, bura_games[index], played[index], rng.choice(bura_hands))
    for table, bura, count in zip(tables, bura_games, played, strict=True):
        sessions.save(tx.db, table._replace(open=False))
        state = BURA_STATE.dump(BuraState(style, DEFAULT_ANTE, played=count))
        delivery = DELIVERY.dump(Delivery(results=count))
        sessions.save(tx.db, bura._replace(state=state))
        displays.save(tx.db, tx.display(bura, bura.chat)._replace(delivery=delivery))


def _entries(tx: Transaction) -> int:
    return int(tx.db.execute("SELECT count(*) FROM entries").fetchone()[0])


def _play_yurdon(tx: Transaction, size: int, rng: Random) -> HandRecord:
    hand = start(DEFAULT_ANTE, [STACK] * size, deal(tx.randomness.shuffled(deck_for(size)), size))
    while not hand.over:
        hand = betting.play(hand, rng.choice(betting.offers(hand)[:3]))
    return HandRecord.of(TableHand(0, (), hand))


def play_bura(randomness: Randomness) -> BuraRecord:
    secret, seed = randomness.secret(), "bench"
    cards = randomness.bura_deal(secret, seed)
    cards = replace(
        cards, player=arrange(cards.player, cards.trump), dealer=arrange(cards.dealer, cards.trump)
    )
    best = values(cards.trump, cards.player)[0][0]
    return BuraRecord.of(Wager(0, DEFAULT_ANTE, 0, cards, secret, seed, True), best)


def _store_yurdon(
    tx: Transaction, table: Session, number: int, members: tuple[int, ...], record: HandRecord
) -> None:
    nets = dict(zip(members, record.nets, strict=True))
    account = ledger.session_account(table.id)
    ledger.post(tx.db, tx.now, "deal", account, dict.fromkeys(nets, -STACK))
    ledger.post(tx.db, tx.now, "result", account, {p: STACK + n for p, n in nets.items()})
    players = tuple(Player(*seat) for seat in enumerate(members))
    text = HAND_RECORD.dump(replace(record, played=TableHand(number, players, record.played.hand)))
    history.add(tx.db, YURDON, table.id, number, tx.now, text, nets)
    standings.add(tx.db, table.chat, tx.now, nets)


def _store_bura(tx: Transaction, session: Session, number: int, record: BuraRecord) -> None:
    person, staked, net = session.chat, record.wager.set_aside, record.net
    account = ledger.session_account(session.id)
    ledger.post(tx.db, tx.now, "deal", account, {person: -staked})
    ledger.post(tx.db, tx.now, "result", account, {person: staked + net, ledger.HOUSE: -net})
    text = BURA_RECORD.dump(replace(record, wager=replace(record.wager, number=number)))
    history.add(tx.db, BURA, session.id, number, tx.now, text, {person: net}, {person: 0})
