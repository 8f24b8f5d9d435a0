"""`yurdon-bot odds`: the house edge of Bura, or the worth of each choice with one hand."""

import argparse
import sys
from fractions import Fraction

from games.bura.hand import FOLD
from games.cards import Cards, Suit, spell
from games.odds.edge import player_hands, returns
from games.odds.notation import NotationError, read_hand, read_suit
from games.odds.totals import DEALER_HANDS
from games.odds.values import values


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--trump", metavar="SUIT", help="the trump suit: ♠ ♥ ♦ ♣ or s h d c")
    parser.add_argument(
        "cards",
        nargs="*",
        metavar="CARD",
        help="your three cards, such as 10h Qh Js; leave them out for the house edge",
    )


def main(args: argparse.Namespace) -> int:
    if args.trump is None and not args.cards:
        _print_edge()
        return 0
    try:
        if args.trump is None:
            raise NotationError("Name the trump suit too, as in: odds --trump h 10h Qh Js")
        trump, cards = read_suit(args.trump), read_hand(" ".join(args.cards))
    except NotationError as error:
        print(error, file=sys.stderr)
        return 2
    _print_choices(trump, cards)
    return 0


def _print_choices(trump: Suit, cards: Cards) -> None:
    for choice, antes in values(trump, cards):
        name = "fold" if choice == FOLD else spell(choice)
        print(f"{name:<12}{float(antes):+.4f}")


def _print_edge() -> None:
    from tqdm import tqdm  # slow to import, and no other command needs it

    found = returns(tqdm(player_hands(), desc="Player hands", unit=" hands", leave=False))
    cost = found.best - found.simple
    print(
        f"{found.hands * DEALER_HANDS:,} deals for each trump suit: "
        f"{found.hands:,} player hands, each against {DEALER_HANDS:,} dealer hands",
        "",
        "Best play",
        f"  house edge  {_percent(-found.best)} of the ante",
        f"  returns     {found.best} antes a hand",
        f"  folds       {found.best_folds:,} of {found.hands:,} hands",
        "Bonus bet",
        f"  house edge  {_percent(-found.bonus)} of the bonus",
        f"  returns     {found.bonus} a chip",
        "Simple strategy (docs/bura-odds.md)",
        f"  house edge  {_percent(-found.simple)} of the ante",
        f"  costs       {_percent(cost)} of the ante more than best play: {cost} antes a hand",
        f"  folds       {found.simple_folds:,} of {found.hands:,} hands",
        sep="\n",
    )


def _percent(share: Fraction) -> str:
    return f"{float(share):.4%}"
