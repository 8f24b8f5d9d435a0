"""Follows each tournament's buy-ins and chips from hand to hand, and on to its prizes."""

from collections import Counter

from games.sessions.yurdon.state import TABLE, TOURNAMENT, YURDON
from tests.support import referee
from tests.support.shell import rows
from tests.support.stored import payments

CHIPS_AN_ENTRY, ANTES_A_STACK = 500, 50


def faults(crowd, database, history):
    games = {game.chat.id: game for game in crowd.games}
    taken, given = payments(database, "buy-in"), payments(database, "prize")
    for stored in history:
        if stored.game != TOURNAMENT:
            continue
        game, session, finishers = games[stored.chat], stored.session, stored.record.finishers
        paid = {person: -chips for person, chips in taken[session].items()}
        bought = {person: chips / game.buy_in for person, chips in paid.items()}
        entries, forfeited = _entries(database, session)
        hands = [each.record for each in history if (each.game, each.session) == (YURDON, session)]
        chips, merits, wrong_stacks = _replay(hands, entries)
        prizes = {person: given[session].get(person, 0) for person in paid}
        right = {
            "buy-ins": all(bought.get(u.id, 0) in _asked(crowd, game, u) for u in game.users),
            "stacks": not wrong_stacks,
            "chips": sum(chips.values()) + forfeited == CHIPS_AN_ENTRY * sum(entries.values()),
            "ending": stored.record.finished == (sum(map(bool, chips.values())) == 1),
            "prizes": _prizes_are_right(stored.record, sum(paid.values()), prizes, chips, merits),
            "record": {f.id: (f.paid, f.chips, f.prize) for f in finishers}
            == {person: (paid[person], chips[person], prizes[person]) for person in paid},
            "nets": stored.nets == {person: prizes[person] - paid[person] for person in paid},
        }
        yield from ((what, stored) for what, is_right in right.items() if not is_right)


def _entries(database, session):
    [(state,)] = rows(database, f"SELECT state FROM sessions WHERE id = {session}")
    tournament = TABLE.load(state).tournament
    return {entrant.id: entrant.entries for entrant in tournament.entrants}, tournament.forfeited


def _asked(crowd, game, user):
    """How many buy-ins they may have paid. Opening it is one, and a second entry is free."""
    taps, opened = crowd.entries[game.chat.id, user.id], user is game.users[0]
    least = sum(ask.told("seat.entered_paid") for ask in taps)
    most = sum(not ask.refused for ask in taps)
    return range(min(1, opened + least), min(1, opened + most) + 1)


def _replay(hands, entries):
    """Everyone's chips at the end, what decides their place, and stacks that do not follow."""
    chips, merits, entered, wrong_stacks = Counter(), {}, Counter(), []

    away_since = {}

    def enter(person):
        away_since[person] = None
        chips[person] += CHIPS_AN_ENTRY
        entered[person] += 1

    for record in hands:
        played = record.played
        for person, net in record.nets_by_player.items():
            if not chips[person]:
                enter(person)
            if played.seat_of(person).stack != min(chips[person], ANTES_A_STACK * played.hand.ante):
                wrong_stacks.append((played.number, person))
            now, paid = (played.number, chips[person]), played.seat_of(person).paid
            missed = person in (*played.left, *played.unseated) and paid <= played.hand.ante
            away_since[person] = (away_since.get(person) or now) if missed else None
            chips[person] = 0 if person in record.knocked_out else chips[person] + net
            merits[person] = (chips[person] > 0, *(away_since[person] or now))
    for person in entries:
        if entered[person] < entries[person] and not chips[person]:  # but was never dealt in
            enter(person)
    return chips, merits, wrong_stacks


def _prizes_are_right(record, pool, prizes, chips, merits):
    if record.finished:
        return prizes == referee.prizes(pool, merits)
    worth = referee.worth(pool, {p: (chips[p], *merits.get(p, ())) for p in prizes})
    return all(abs(prizes[p] - worth[p]) < 1 for p in prizes) and sum(prizes.values()) == pool
