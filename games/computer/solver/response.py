"""The most that a person can win from the computer as it really plays."""

from collections.abc import Callable, Iterable

import numpy as np

from games.computer import heads_up
from games.computer.heads_up import Candidates
from games.computer.menu import menu
from games.computer.solver.cfr import Array
from games.computer.solver.tree import deals, payoffs
from games.yurdon.betting import options, play
from games.yurdon.hand import Hand, Move

Moves = Callable[[Hand], Iterable[Move]]

_ODD_SHARES = (0.02, 0.08, 0.17, 0.36, 0.72, 1.6, 4, 8)


def on_menu(hand: Hand) -> Iterable[Move]:
    assert hand.turn is not None
    return menu(hand, computer=1 - hand.turn).values()


def off_menu(hand: Hand) -> Iterable[Move]:
    """The menu, the least raise, all but one chip, and sizes between the menu's own."""
    moves = set(on_menu(hand))
    for action, least, most in options(hand):
        amounts = (least, most - 1, most, *(round(share * hand.pot) for share in _ODD_SHARES))
        moves.update(Move(action, chips) for chips in amounts if least <= chips <= most)
    return moves


def best_response(hand: Hand, computer: int, moves: Moves) -> float:
    """Antes a hand for a person who knows the strategy and picks the best of `moves`. Exact."""
    chances = deals() if computer else -deals().swapaxes(1, 2)

    def values(hand: Hand, candidates: Candidates) -> Array:
        """By the person's kind of hand, weighted by how often the computer gets here."""
        if hand.over:
            reach = np.sum([candidate.weights for candidate in candidates], axis=0)
            found = np.array(payoffs(hand)) @ (chances @ reach)
        elif hand.turn == computer:
            answers = heads_up.own_moves(candidates, hand)
            found = np.sum([values(play(hand, move), then) for move, then in answers.items()], 0)
        else:
            found = np.max([after(hand, candidates, move) for move in moves(hand)], 0)
        return np.asarray(found)

    def after(hand: Hand, candidates: Candidates, move: Move) -> Array:
        then = play(hand, move)
        return values(
            then, candidates if then.over else heads_up.after_rival_move(candidates, hand, move)
        )

    return float(values(hand, heads_up.at_the_deal(hand, computer)).sum())
