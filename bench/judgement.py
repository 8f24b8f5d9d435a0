"""How the people of an evening play Yurdon: by a rough feel for their cards and the pot."""

from games.computer.strength import score_rank
from games.yurdon import betting
from games.yurdon.hand import PASS, Action, Hand, Move
from games.yurdon.score import score

SHORT_ANTES = 4  # with no more than this, any hand that scores goes all-in
FAIR, GOOD, GREAT = 0.25, 0.5, 0.75  # chances of holding the best hand


def is_scoreless(hand: Hand, seat: int) -> bool:
    return not score(hand.seats[seat].cards)


def is_outpriced(hand: Hand, seat: int) -> bool:
    """Whether the stake is already more than that seat's cards are worth."""
    player = hand.seats[seat]
    price = min(hand.stake, player.left)
    return player.stack > SHORT_ANTES * hand.ante and _chance(hand, seat) < price / (
        hand.pot + price
    )


def decide(hand: Hand) -> Move:
    """One of the moves that have a button, for the player to act."""
    assert hand.turn is not None
    if is_scoreless(hand, hand.turn):
        return PASS
    paid = betting.offers(hand)[1:]
    cheapest, chance = paid[0], _chance(hand, hand.turn)
    if hand.seats[hand.turn].stack <= SHORT_ANTES * hand.ante:
        return max(paid, key=lambda move: (move.chips, move.action is Action.SHOW))
    if not hand.stake:
        return paid[min((chance > FAIR) + (chance > GOOD), len(paid) - 1)]
    if is_outpriced(hand, hand.turn):
        return PASS
    if shows := [move for move in paid if move.action is Action.SHOW]:
        return shows[0]
    if chance > GOOD and (raises := [move for move in paid if move.action is Action.RAISE]):
        return raises[min(chance > GREAT, len(raises) - 1)]
    return cheapest


def _chance(hand: Hand, seat: int) -> float:
    """Each rival is a hand to beat, and each time that one has paid counts as another."""
    better, same = score_rank(hand.seats[seat].cards, len(hand.seats))
    rivals = set(hand.still_in) - {seat}
    return (1 - better - same / 2) ** (len(rivals) + sum(line.seat in rivals for line in hand.log))
