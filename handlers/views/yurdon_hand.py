"""The pieces that every view of a Yurdon hand shares: names, moves and scores."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import takewhile

from games.cards import RANKS, Cards, one_rank
from games.computer.strength import share_beaten
from games.sessions.yurdon.state import Player, Table, TableHand, is_computer
from games.sessions.yurdon.venues import Friends, Group, Solo
from games.yurdon.hand import Action
from games.yurdon.score import Score, explain
from handlers.text.labels import inert, labels
from handlers.text.markup import Html, escape, lines, quote
from handlers.text.translator import Translator

LAST_MOVES = 2  # among people
_WORDINGS = {Group: "", Solo: "_private", Friends: "_friends"}  # how their keys end


@dataclass(frozen=True, slots=True)
class Roster:
    labels: dict[int, str]

    def __getitem__(self, player: int) -> str:
        return inert(self.labels[player])

    def mention(self, player: int) -> Html:
        return Html(f'<a href="tg://user?id={player}">{escape(self[player])}</a>')


def roster(
    tr: Translator, players: Iterable[Player], names: Mapping[int, str], others: Iterable[int] = ()
) -> Roster:
    return Roster(labels(tr, [*(player.id for player in sorted(players)), *others], names))


def moves(
    tr: Translator, played: TableHand, names: Roster, most: int, but_passes: bool = False
) -> Html:
    """The hand's last moves, one a line."""
    told = []
    for line in played.hand.log[-most:]:
        player = played.players[line.seat].id
        late = line.action is Action.PASS and player in played.timed_out
        key = f"move.{'timeout' if late else line.action}"
        if not (but_passes and key == "move.pass"):
            told.append(tr(key, name=names[player], chips=line.chips))
    return lines(*told)


def last_moves(tr: Translator, played: TableHand, names: Roster, but_passes: bool = False) -> Html:
    """Back to the last that anyone had time to read: computers, and passes, can come at once."""
    log = played.hand.log
    at_once = takewhile(
        lambda line: line.action is Action.PASS or is_computer(played.ids[line.seat]), reversed(log)
    )
    most = min(len(list(at_once)) + 1, LAST_MOVES + sum(map(is_computer, played.ids)))
    return quote(moves(tr, played, names, most, but_passes))


def arranged(cards: Cards, score: Score) -> Cards:
    """The cards that count first, high to low."""
    return tuple(sorted(cards, key=lambda card: (card not in score.cards, -RANKS.index(card.rank))))


def scored(tr: Translator, cards: Cards, score: Score | None = None) -> dict[str, int | str]:
    """A finished hand brings the score that it was paid on."""
    score = score or explain(cards)
    return {"cards": tr.cards(arranged(cards, score)), "score": score.total, "why": _why(tr, score)}


def _why(tr: Translator, score: Score) -> str:
    if not score.cards:
        return tr.plain("score.nothing")
    total = "+".join(map(str, score.points))
    if one_rank(score.cards):
        return tr.plain("score.yurdon", sum=total)
    return tr.plain("score.suit", suit=score.cards[0].suit, sum=total)


def own_cards(tr: Translator, played: TableHand, person: int) -> Html:
    cards = played.seat_of(person).cards
    return lines(tr("score.own", **scored(tr, cards)), strength(tr, cards, len(played.players)))


def strength(tr: Translator, cards: Cards, seats: int) -> Html:
    return tr("score.beats", percent=tr.decimal(100 * share_beaten(cards, seats)))


def worded(tr: Translator, table: Table, key: str, **values: int | str) -> Html:
    """A message in the venue's own wording, if the catalogue has one."""
    own = key + _WORDINGS[type(table.venue)]
    return tr(own if own in tr.messages else key, **values)
