"""Finished hands in bulk. A few are really played, then booked again under other people's ids."""

from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from games.bura.tricks import arrange
from games.odds.values import values
from games.sessions.sitting import SETTLED, SITTING, Settled, Sitting, Wager
from games.sessions.table import DEALT, TABLE, Closing, Dealt, Sitter, Table
from games.sessions.work import BURA, DEFAULT_ANTE, YURDON, Style, Work
from games.yurdon import betting, pots
from games.yurdon.deck import deal, deck_for
from games.yurdon.hand import MAX_STACK_ANTES, Hand, start
from storage import history, ledger, sessions, standings
from storage.sessions import Place, Posting, Session, Timing

SAMPLES = 200
COUNT_EVERY = 500  # clubs, as counting the ledger is slow
STACK = MAX_STACK_ANTES * DEFAULT_ANTE


class Club(NamedTuple):
    """A group that plays Yurdon. Its first member plays Bura too."""

    chat: int
    members: tuple[int, ...]


def entries(work: Work) -> int:
    return int(work.db.execute("SELECT count(*) FROM entries").fetchone()[0])


def fill(work: Work, clubs: list[Club], wanted: int, rng: Random) -> None:
    """Go round the clubs, a hand of each game at a time, until the ledger is long enough."""
    style = Style("en", work.house.pictures, work.house.turn_seconds)
    hands = {size: [_yurdon_hand(work, size, rng) for _ in range(SAMPLES)] for size in (3, 4)}
    wagers = [_bura_hand(work) for _ in range(SAMPLES)]
    closed = TABLE.dump(Table(DEFAULT_ANTE, 0, "en", style, closing=Closing.ASKED))
    tables = [sessions.create(work.db, YURDON, Place(club.chat), closed) for club in clubs]
    sittings = [sessions.create(work.db, BURA, Place(club.members[0]), "") for club in clubs]
    played = [0] * len(clubs)
    for step, index in enumerate(cycle(range(len(clubs)))):
        if step % COUNT_EVERY == 0 and entries(work) >= wanted:
            break
        played[index] += 1
        members = clubs[index].members
        sitters = tuple(Sitter(*seat) for seat in enumerate(members))
        hand = rng.choice(hands[len(members)])
        _book_yurdon(work, tables[index], Dealt(played[index], sitters, hand))
        _book_bura(work, sittings[index], played[index], *rng.choice(wagers))
    for table, sitting, count in zip(tables, sittings, played, strict=True):
        sessions.save(work.db, table._replace(open=False))
        state = SITTING.dump(Sitting(style, DEFAULT_ANTE, played=count))
        sessions.save(work.db, sitting._replace(state=state))
        sessions.save_posting(work.db, sitting.id, Timing(), Posting(told=count))


def _yurdon_hand(work: Work, size: int, rng: Random) -> Hand:
    hand = start(DEFAULT_ANTE, [STACK] * size, deal(work.chance.shuffled(deck_for(size)), size))
    while not hand.over:
        hand = betting.play(hand, rng.choice(betting.offers(hand)[:3]))
    return hand


def _bura_hand(work: Work) -> tuple[Settled, int]:
    secret, seed = work.chance.secret(), "bench"
    cards = work.chance.bura_deal(secret, seed)
    cards = replace(
        cards, player=arrange(cards.player, cards.trump), dealer=arrange(cards.dealer, cards.trump)
    )
    best = values(cards.trump, cards.player)[0][0]
    settled = Settled(Wager(0, DEFAULT_ANTE, 0, cards, secret, seed, True), best, best, 0.0)
    return settled, sum(settled.payouts)


def _book_yurdon(work: Work, table: Session, dealt: Dealt) -> None:
    nets = dict(zip(dealt.players, pots.net(dealt.hand), strict=True))
    account = ledger.session_account(table.id)
    ledger.post(work.db, work.now, "deal", account, dict.fromkeys(nets, -STACK))
    ledger.post(work.db, work.now, "result", account, {p: STACK + n for p, n in nets.items()})
    history.add(work.db, YURDON, table.id, dealt.number, work.now, DEALT.dump(dealt), nets)
    standings.add(work.db, table.place.chat, work.now, nets)


def _book_bura(work: Work, sitting: Session, number: int, settled: Settled, net: int) -> None:
    person, staked = sitting.place.chat, settled.wager.set_aside
    account = ledger.session_account(sitting.id)
    ledger.post(work.db, work.now, "deal", account, {person: -staked})
    ledger.post(work.db, work.now, "result", account, {person: staked + net, ledger.HOUSE: -net})
    record = SETTLED.dump(replace(settled, wager=replace(settled.wager, number=number)))
    history.add(work.db, BURA, sitting.id, number, work.now, record, {person: net})
