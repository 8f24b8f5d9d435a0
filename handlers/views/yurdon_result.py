"""How a Yurdon hand ended: the opened hands, the pots, and who won what."""

from games.sessions.table import Dealt, is_computer
from games.yurdon import pots
from games.yurdon.score import score
from handlers.pictures.specs import OpenedHand, Showdown
from handlers.views.yurdon_hand import Roster, arranged, scored
from handlers.words import Html, Words, join, lines, paragraphs, signed

WINNERS_NAMED = 2  # a pot's line; more could outgrow a message at a full table


def summary(words: Words, dealt: Dealt, names: Roster) -> Html:
    hand, found = dealt.hand, pots.pots(dealt.hand)
    won, net, winners = pots.winnings(hand), pots.net(hand), pots.winners(hand)
    best = list(found[0].shares)
    taken = sum(won[seat] for seat in best)
    if len(best) == 1:
        headline = words("result.winner", name=names[dealt.players[best[0]]], chips=taken)
    else:
        headline = words("result.shared", chips=taken, count=len(best))
    results = (_player(words, dealt, s, names, s in winners, net[s]) for s in _order(dealt))
    unseated = join(", ", (names[player] for player in dealt.unseated))
    return paragraphs(
        lines(headline, words("result.hand", number=dealt.number, ante=hand.ante)),
        lines(*results),
        lines(
            *(_pot(words, dealt, names, found, index) for index in range(len(found))),
            _ending(words, dealt),
            words("result.unseated", names=unseated) if unseated else None,
        ),
    )


def picture(words: Words, dealt: Dealt, names: Roster) -> Showdown | None:
    hand, winners, net = dealt.hand, pots.winners(dealt.hand), pots.net(dealt.hand)
    opened = tuple(
        OpenedHand(
            place,
            names.labels[dealt.players[seat]],
            arranged(hand.seats[seat].cards),
            score(hand.seats[seat].cards),
            net[seat],
            winner=seat in winners,
        )
        for place, seat in enumerate(_order(dealt)[: len(hand.opened)], 1)
    )
    return Showdown(words.faces, opened) if opened else None


def _order(dealt: Dealt) -> list[int]:
    """Those still in, best first, and then those who passed."""
    seats = dealt.hand.seats
    still_in = sorted(dealt.hand.still_in, key=lambda seat: -score(seats[seat].cards))
    return still_in + [index for index, seat in enumerate(seats) if seat.passed]


def _player(words: Words, dealt: Dealt, index: int, names: Roster, won: bool, net: int) -> Html:
    seat = dealt.hand.seats[index]
    state = "passed" if seat.passed else "won" if won else "lost"
    line = words(f"result.{state}", name=names[dealt.players[index]], net=signed(net))
    if not seat.cards:
        return line
    key = "result.opened" if index in dealt.hand.opened else "result.unopened"
    return lines(line, words(key, **scored(words, seat.cards)))


def _pot(words: Words, dealt: Dealt, names: Roster, found: list[pots.Pot], index: int) -> Html:
    pot = found[index]
    takers: str
    if len(pot.shares) > WINNERS_NAMED:
        takers = words("result.split", count=len(pot.shares))
    elif len(pot.shares) > 1:
        shares = pot.shares.items()
        takers = ", ".join(f"{names[dealt.players[seat]]} ({chips})" for seat, chips in shares)
    else:
        takers = names[dealt.players[next(iter(pot.shares))]]
    kind = "pot" if len(found) == 1 else "side_pot" if index else "main_pot"
    if index and len(pot.contenders) == 1:
        kind = "uncontested"
    return words(f"result.{kind}", chips=pot.chips, takers=takers)


def _ending(words: Words, dealt: Dealt) -> Html | None:
    if not dealt.hand.opened:
        return words("result.unshown")
    if not dealt.hand.cut_short:
        return None
    computers_only = all(is_computer(dealt.players[seat]) for seat in dealt.hand.still_in)
    return words("result.computers_only" if computers_only else "result.cut_short")
