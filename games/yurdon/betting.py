"""Which moves are legal, and what each one does."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from games.yurdon.hand import PASS, Action, Hand, Move, Played, Seat

MOST_OFFERS = 6


class IllegalMove(ValueError):
    pass


class Option(NamedTuple):
    """A legal action, and the least and most it may cost."""

    action: Action
    least: int
    most: int


def options(hand: Hand) -> tuple[Option, ...]:
    """Everything the player to act may do."""
    if hand.turn is None:
        return ()
    left, stake = hand.seats[hand.turn].left, hand.stake
    rivals = [seat for index, seat in enumerate(hand.seats) if seat.can_bet and index != hand.turn]
    legal = [Option(Action.PASS, 0, 0)]
    if not stake:
        legal.append(Option(Action.BET, 1, left))
    elif left < stake:
        legal.append(Option(Action.SHORT, left, left))
    elif not rivals:
        legal.append(Option(Action.SHOW, stake, stake))
    else:
        legal.append(Option(Action.MATCH, stake, stake))
        if left > stake and not hand.last_circle:
            legal.append(Option(Action.RAISE, stake + 1, left))
        if len(rivals) == 1 and hand.covers(rivals[0]):
            legal.append(Option(Action.SHOW, stake, stake))
    return tuple(legal)


def offers(hand: Hand) -> list[Move]:
    """The moves worth a button: each option at its price, or at a few sizes and all-in."""
    moves = []
    for action, least, most in options(hand):
        sizes = _sizes(hand) if least < most else []
        moves += [Move(action, chips) for chips in sizes if least <= chips < most]
        moves.append(Move(action, most))
    if len(moves) > MOST_OFFERS:
        # The middle raise gives way to the show.
        pass_, match, low, _, high, all_in, show = moves
        moves = [pass_, match, low, high, all_in, show]
    return moves


def _sizes(hand: Hand) -> list[int]:
    """Bets of one and two antes and a large one, or raises of about a half, one and two pots."""
    ante, stake = hand.ante, hand.stake
    antes = max(1, round(hand.pot / ante))
    if not stake:
        return [ante, 2 * ante, max(5, antes) * ante]
    by_pot = ((antes + 1) // 2 * ante, antes * ante, 2 * antes * ante)
    return sorted({max(times * stake, size) for times, size in zip((2, 3, 5), by_pot, strict=True)})


def paying(hand: Hand, chips: int) -> Move:
    """The move that an amount stands for. It is a show only where no match is possible."""
    for option in options(hand):
        if option.action is not Action.PASS and option.least <= chips <= option.most:
            return Move(option.action, chips)
    raise IllegalMove(chips)


def play(hand: Hand, move: Move) -> Hand:
    turn = hand.turn
    if turn is None or not any(
        move.action is action and least <= move.chips <= most
        for action, least, most in options(hand)
    ):
        raise IllegalMove(move)
    seat = hand.seats[turn]
    seat = Seat(seat.cards, seat.stack, seat.paid + move.chips, passed=move == PASS)
    seats = (*hand.seats[:turn], seat, *hand.seats[turn + 1 :])
    log = (*hand.log, Played(turn, *move))
    after = Hand(hand.ante, seats, None, max(hand.stake, move.chips), log, rules=hand.rules)
    return after if move.action is Action.SHOW else replace(after, turn=after.next_turn(turn))


def cut_short(hand: Hand, passing: Iterable[int] = ()) -> Hand:
    """End a hand that cannot go on. It is never void, or a loser would arrange it.

    The `passing` seats are settled as having passed, unless they are all-in.
    """
    for index in passing:
        if hand.seats[index].can_bet and len(hand.still_in) > 1:
            seats = list(hand.seats)
            seats[index] = replace(seats[index], passed=True)
            hand = replace(hand, seats=tuple(seats), log=(*hand.log, Played(index, *PASS)))
    return replace(hand, turn=None, cut_short=True)
