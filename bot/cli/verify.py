"""`yurdon-bot verify`: deal a hand again from its secret and seed."""

import argparse
import re
import sys

from games import fair, fair_table
from games.cards import spell
from games.yurdon.deck import MAX_PLAYERS, MIN_PLAYERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("secret", metavar="SECRET", help="the secret that the result revealed")
    parser.add_argument(
        "seed", metavar="SEED", help="your seed for that hand: your Telegram id unless you set one"
    )
    parser.add_argument(
        "--hash", metavar="H", help="the hash you were shown before you staked, or its link"
    )
    parser.add_argument(
        "--seats",
        type=int,
        choices=range(MIN_PLAYERS, MAX_PLAYERS + 1),
        metavar="N",
        help="for a Yurdon hand: how many were dealt in",
    )
    group = parser.add_argument_group("for a round in a group, as its check gives them")
    group.add_argument("--key", metavar="K", help="your seat's key")
    group.add_argument("--locks", metavar="L,...", help="every seat's lock")
    group.add_argument("--shares", metavar="S,...", help="every player's share")


def main(args: argparse.Namespace) -> int:
    # Hex survives a change of case or a pasted space. The seed counts exactly as written.
    secret = args.secret.strip().lower()
    shown = None if args.hash is None else args.hash.strip().lower().rpartition("start=")[2]
    ticket = _ticket(args)
    if fault := _fault(secret, args.seed, shown) or _ticket_fault(ticket, args.seats):
        print(fault, file=sys.stderr)
        return 2
    actual, deal = fair.commitment(secret), fair.deal(secret, args.seed)
    if ticket:
        if (seat := ticket.seat(secret, args.seed)) is None:
            print("MISMATCH: this key and seed are not part of that deal.", file=sys.stderr)
            return 1
        deal = fair_table.deals(secret, ticket.shares)[seat]
    print(f"Hash    {actual}")
    if args.seats:
        for number, cards in enumerate(fair.yurdon_hands(secret, args.seed, args.seats), 1):
            print(f"Seat {number}  {spell(cards)}", flush=True)
    else:
        print(f"Trump   {deal.trump}")
        print(f"Player  {spell(deal.player)}")
        print(f"Dealer  {spell(deal.dealer)}", flush=True)
    if not (args.seats or ticket):
        print("That is private Bura. Yurdon needs --seats, and a group's round --key.", flush=True)
    if shown is None:
        print("The hash is not checked yet: pass the link that you saw before staking as --hash.")
    elif shown == actual:
        print("The secret matches the hash you were shown.")
    else:
        print(f"MISMATCH: this secret does not have the hash {shown}.", file=sys.stderr)
        return 1
    return 0


def _fault(secret: str, seed: str, shown: str | None) -> str | None:
    if not fair.is_secret(secret):
        return f"The secret is {fair.SECRET_LENGTH} characters, each 0-9 or a-f, and comes first."
    if fair.seed_length(seed) > fair.MAX_SEED_LENGTH:
        return f"A seed is at most {fair.MAX_SEED_LENGTH} characters, not {fair.seed_length(seed)}."
    try:
        seed.encode()
    except UnicodeEncodeError:
        return "The seed is not valid text: set the terminal to UTF-8."
    if shown is not None and not re.fullmatch("[0-9a-f]{64}", shown):
        return "The hash is 64 characters, each 0-9 or a-f: give all of it, or the hash's link."
    return None


def _ticket(args: argparse.Namespace) -> fair_table.Ticket | None:
    given = args.key, args.locks, args.shares
    if given == (None, None, None):
        return None
    key, locks, shares = ((text or "").strip().lower() for text in given)
    return fair_table.Ticket(key, tuple(locks.split(",")), tuple(shares.split(",")))


def _ticket_fault(ticket: fair_table.Ticket | None, seats: int | None) -> str | None:
    if ticket is None:
        return None
    if seats:
        return "--seats is for Yurdon, and --key for a round of Bura: give only one."
    all_there = len(ticket.shares) <= len(ticket.locks) == fair_table.SEATS
    if all_there and all(map(fair.is_secret, (ticket.key, *ticket.locks, *ticket.shares))):
        return None
    return "A round needs all of --key, --locks and --shares, just as its check gives them."
