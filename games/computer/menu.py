"""The heads-up menu: the few moves that the charts know, by name."""

from games.yurdon.betting import Option, options
from games.yurdon.hand import PASS, Action, Hand, Move

MATCHES = 2  # after this many in a hand, the computer shows or passes

_POT_SHARES = {"quarter": 0.25, "half": 0.5, "pot": 1.0, "over": 2.5}
_BETS = ("all-in", "chip", "tenth", "quarter", "half", "pot", "over")
_RAISES = ("all-in", "half", "pot", "over")
_LEAST_RAISE = 1.5  # times the stake; anything less is much like a match


def menu(hand: Hand, computer: int) -> dict[str, Move]:
    """The moves of the seat to act. Only the seat `computer` has a limit on matches."""
    if not hand.stake:
        names = ["pass", *_BETS]
    elif hand.turn == computer and _matches(hand, computer) >= MATCHES:
        names = ["pass", "show"]
    else:
        names = ["pass", "show", "match", *_RAISES]
    found: dict[Move, str] = {}
    for name in names:
        move = move_named(name, hand)
        if name not in _POT_SHARES or move.chips >= _LEAST_RAISE * hand.stake:
            found.setdefault(move, name)
    return {name: move for move, name in found.items()}


def move_named(name: str, hand: Hand) -> Move:
    """The legal move nearest to what the name asks for."""
    if name == "pass":
        return PASS
    legal = {option.action: option for option in options(hand)}
    if name == "match" and Action.MATCH in legal:
        return Move(Action.MATCH, hand.stake)
    if name not in ("match", "show") and (up := legal.get(Action.BET) or legal.get(Action.RAISE)):
        return Move(up.action, _chips(name, hand, up))
    last = legal.get(Action.SHOW) or legal[Action.SHORT]
    return Move(last.action, last.least)


def _chips(name: str, hand: Hand, up: Option) -> int:
    own, rival = hand.seats if hand.turn == 0 else hand.seats[::-1]
    # Chips beyond what puts a shorter rival all-in would only come back.
    most = min(up.most, max(up.least, rival.left, rival.stack - own.paid))
    if name in _POT_SHARES:
        wanted = _POT_SHARES[name] * hand.pot
    else:
        wanted = {"chip": 1, "tenth": hand.ante / 10, "all-in": most}[name]
    return min(max(round(wanted), up.least), most)


def _matches(hand: Hand, seat: int) -> int:
    return sum(line.seat == seat and line.action is Action.MATCH for line in hand.log)
