"""Measure a person's play against the computers with real shuffles."""

import numpy as np

from games.computer.bands import MOVES, computer_menu, drawn_between
from games.computer.solver.contest import Result, Table
from games.computer.solver.multiway.deck import by_group, deal, groups
from games.computer.solver.multiway.players import NetworkPlayer
from games.computer.solver.multiway.ranges import Made, Player, at_the_deal, make, to_act
from games.computer.solver.multiway.rules import Array, compiled, net
from games.computer.solver.multiway.tables import ordinary
from games.computer.state import TURN

_BATCH = 3000  # a whole number of rounds at every size


def measure(
    seats: int,
    table: Table,
    players: tuple[Player, NetworkPlayer],
    hands: int,
    rng: np.random.Generator,
) -> Result:
    """What the first player nets. Once they pass, how the hand is settled is nothing to them."""
    won, known = [], groups(seats)
    movers: tuple[Player, Player] = players
    for _ in range(0, hands, _BATCH):
        states, person = ordinary(seats, table, _BATCH)
        held, ranges = deal(seats, known, _BATCH, rng), at_the_deal(known, _BATCH, seats)
        while any(map(len, waiting := to_act(states, person))):
            for going, player in zip(waiting, movers, strict=True):
                if len(going):
                    chips, chances, _ = player(states, going, ranges, rng)
                    rows, cards = np.arange(len(going)), held[going, states[going, TURN]]
                    own = by_group(chances, known)[rows, :, cards]
                    move = (own / rng.exponential(size=own.shape)).argmax(1)
                    made = Made(move, chips[rows, move], np.ones(len(going), np.float32))
                    if player is players[1]:
                        along = _as_seen(states, going, made)
                        chances = players[1].answer(states, going, ranges, along).chances
                    make(states, going, ranges, known, by_group(chances, known), made)
        won.append(_nets(states, known.ranks[held], person) / table.ante)
    nets = np.concatenate(won)
    return Result(nets.mean(), 1.96 * nets.std(ddof=1) / len(nets) ** 0.5)


@compiled
def _as_seen(states: Array, hands: Array, made: Made) -> Array:
    """A person knows of the sizes that a computer drew only what its payment shows."""
    along, low, high = np.empty(len(hands)), [0] * MOVES, [0] * MOVES
    for row, move in enumerate(made.move):
        computer_menu(states[hands[row]], 0.0, low)
        computer_menu(states[hands[row]], 1.0, high)
        along[row] = sum(drawn_between(low[move], high[move], made.chips[row])) / 2
    return along


@compiled
def _nets(states: Array, ranks: Array, person: Array) -> Array:
    nets = np.empty(len(states))
    for hand, state in enumerate(states):
        nets[hand] = net(state, ranks[hand], person[hand])
    return nets
