"""Measure a person's play against the computers with real shuffles."""

import numpy as np

from games.computer.solver.contest import Result, Table
from games.computer.solver.multiway.deck import Groups, by_group, deal
from games.computer.solver.multiway.players import Player
from games.computer.solver.multiway.ranges import to_act
from games.computer.solver.multiway.rules import Array, compiled, net, play
from games.computer.solver.multiway.tables import ordinary
from games.computer.state import TURN

_BATCH = 3000  # a whole number of rounds at every size


def measure(
    seats: int,
    table: Table,
    groups: Groups,
    players: tuple[Player, Player],
    hands: int,
    rng: np.random.Generator,
) -> Result:
    """What the first player nets. Once they pass, how the hand is settled is nothing to them."""
    won = []
    for _ in range(0, hands, _BATCH):
        states, person = ordinary(seats, [table], _BATCH)
        held = deal(seats, groups, _BATCH, rng)
        while any(map(len, waiting := to_act(states, person))):
            for going, player in zip(waiting, players, strict=True):
                if len(going):
                    chips, chances, _ = player(states, going, rng)
                    cards = held[going, states[going, TURN]]
                    own = by_group(chances, groups)[np.arange(len(going)), :, cards]
                    move = (own / rng.exponential(size=own.shape)).argmax(1)
                    _play(states, going, move, chips)
        won.append(_nets(states, groups.ranks[held], person) / table.ante)
    nets = np.concatenate(won)
    return Result(nets.mean(), 1.96 * nets.std(ddof=1) / len(nets) ** 0.5)


@compiled
def _play(states: Array, hands: Array, moves: Array, chips: Array) -> None:
    for row, move in enumerate(moves):
        play(states[hands[row]], move, chips[row, move])


@compiled
def _nets(states: Array, ranks: Array, person: Array) -> Array:
    nets = np.empty(len(states))
    for hand, state in enumerate(states):
        nets[hand] = net(state, ranks[hand], person[hand])
    return nets
