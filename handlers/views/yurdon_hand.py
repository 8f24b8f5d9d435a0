"""The pieces that every view of a Yurdon hand shares: names, moves and scores."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from games.cards import RANKS, Cards, one_rank
from games.computer.strength import share_beaten
from games.sessions.yurdon.state import Player, Table, TableHand, is_computer
from games.sessions.yurdon.venues import Friends, Group, Solo
from games.yurdon.hand import Action
from games.yurdon.score import Score, explain
from handlers.text.labels import inert, labels
from handlers.text.markup import Html, escape, join, lines
from handlers.text.translator import Translator

_WORDINGS = {Group: "", Solo: "_private", Friends: "_friends"}  # how their keys end


@dataclass(frozen=True, slots=True)
class Roster:
    labels: dict[int, str]

    def __getitem__(self, player: int) -> str:
        return inert(self.labels[player])

    def mention(self, player: int) -> Html:
        return mention(player, self[player])


def mention(player: int, name: str) -> Html:
    """A computer cannot be mentioned."""
    link = f'<a href="tg://user?id={player}">{escape(name)}</a>'
    return escape(name) if is_computer(player) else Html(link)


def roster(
    tr: Translator, players: Iterable[Player], names: Mapping[int, str], others: Iterable[int] = ()
) -> Roster:
    return Roster(labels(tr, [*(player.id for player in sorted(players)), *others], names))


def moves(tr: Translator, played: TableHand, names: Roster, most: int) -> Html:
    """The hand's last moves, one a line."""
    told = []
    for line in played.hand.log[-most:]:
        player = played.players[line.seat].id
        late = line.action is Action.PASS and player in played.timed_out
        key = f"log.{'timeout' if late else line.action}"
        told.append(tr(key, name=names[player], chips=line.chips))
    return lines(*told)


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
    held = tr("score.own", **scored(tr, played.seat_of(person).cards))
    beats = tr("score.beats_short", percent=_percent_beaten(tr, played, person))
    return lines(join(" · ", (held, beats)), autopassed(tr, played, person))


def cards_popup(tr: Translator, played: TableHand, person: int) -> Html:
    return lines(
        tr("score.popup", **scored(tr, played.seat_of(person).cards)),
        tr("score.beats", percent=_percent_beaten(tr, played, person)),
        autopassed(tr, played, person),
    )


def autopassed(tr: Translator, played: TableHand, person: int) -> Html | None:
    return tr("autopass.passed") if person in played.autopassed else None


def _percent_beaten(tr: Translator, played: TableHand, person: int) -> str:
    """A hand that can lose is never rounded up to 100."""
    share = share_beaten(played.seat_of(person).cards, len(played.players))
    return tr.decimal(100 * (min(share, 0.999) if share < 1 else share))


def passes(tr: Translator, played: TableHand, told: Callable[[int], str]) -> Html:
    """Everyone who has passed, once. `told` gives what to say of a player."""
    out = [player for player in played.ids if played.seat_of(player).passed]
    chose = join(", ", (told(player) for player in out if player not in played.timed_out))
    late = join(", ", (told(player) for player in out if player in played.timed_out))
    return lines(
        tr("table.passed", names=chose) if chose else None,
        tr("move.timeout", name=late) if late else None,
    )


def worded(tr: Translator, table: Table, key: str, **values: int | str) -> Html:
    """A message in the venue's own wording, if the catalogue has one."""
    own = key + _WORDINGS[type(table.venue)]
    return tr(own if own in tr.messages else key, **values)
