"""The pieces that every view of a Yurdon hand shares: names, moves and scores."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.cards import RANKS, Cards
from games.sessions.table import Dealt, Sitter
from games.yurdon.hand import Action
from games.yurdon.score import POINTS, is_yurdon, score, scoring
from handlers.labels import inert, labels
from handlers.words import Html, Words, escape, lines


@dataclass(frozen=True, slots=True)
class Roster:
    labels: dict[int, str]

    def __getitem__(self, player: int) -> str:
        return inert(self.labels[player])

    def mention(self, player: int) -> Html:
        return Html(f'<a href="tg://user?id={player}">{escape(self[player])}</a>')


def roster(words: Words, sitters: Iterable[Sitter], names: Mapping[int, str]) -> Roster:
    return Roster(labels(words, (sitter.player for sitter in sorted(sitters)), names))


def moves(words: Words, dealt: Dealt, names: Roster, most: int) -> Html:
    """The hand's last moves, one a line."""
    players, told = dealt.players, []
    for seat, action, chips in dealt.hand.log[-most:]:
        late = action is Action.PASS and players[seat] in dealt.timed_out
        key = f"move.{'timeout' if late else action}"
        told.append(words(key, name=names[players[seat]], chips=chips))
    return lines(*told)


def arranged(cards: Cards) -> Cards:
    """The cards that count first, high to low."""
    counted = scoring(cards)
    return tuple(sorted(cards, key=lambda card: (card not in counted, -RANKS.index(card.rank))))


def why(words: Words, cards: Cards) -> str:
    counted = scoring(arranged(cards))
    if not counted:
        return words.plain("score.nothing")
    total = "+".join(str(POINTS[card.rank]) for card in counted)
    if is_yurdon(cards):
        return words.plain("score.yurdon", sum=total)
    return words.plain("score.suit", suit=counted[0].suit, sum=total)


def scored(words: Words, cards: Cards) -> dict[str, int | str]:
    return {"cards": words.cards(arranged(cards)), "score": score(cards), "why": why(words, cards)}


def own_cards(words: Words, cards: Cards) -> Html:
    return words("score.own", **scored(words, cards))
