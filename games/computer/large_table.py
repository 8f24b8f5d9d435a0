"""Play at more than six seats, where computers only finish a hand that they were dealt."""

from games.computer.bands import FREE_TURNS
from games.computer.strength import score_rank
from games.computer.view import View
from games.yurdon.hand import PASS, Action, Move


def choose(view: View) -> Move:
    """Pay the least there is while the pot odds cover it twice over, and show when possible."""
    hand = view.public
    better, _ = score_rank(view.cards, len(hand.seats))
    chance = (1 - better) ** (len(hand.seats) - 1)
    paid = view.options[1:]
    option = next((each for each in paid if each.action is Action.SHOW), paid[0])
    move = Move(option.action, option.least)
    turns = sum(line.seat == view.seat for line in hand.log)
    if move.action is Action.MATCH and hand.rules.circles is None and turns >= FREE_TURNS:
        move = Move(paid[-1].action, paid[-1].most)  # all-in, so that the hand ends
    return move if chance * (hand.pot + move.chips) >= 2 * move.chips or not better else PASS
