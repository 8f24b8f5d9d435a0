"""The outcome of a hand stored under schema 1, which kept only its cards and moves.

These are the rules and pay tables that paid those hands. They must not follow `games/`.
"""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from typing import Any

Json = dict[str, Any]
Cards = list[str]  # such as "10♥"

_YURDON_ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
_YURDON_POINTS = dict(zip(_YURDON_ORDER, [*range(12, 21), 10, 10, 10, 11], strict=True))
_BURA_ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "10", "A"]
_BURA_POINTS = Counter({"J": 2, "Q": 3, "K": 4, "10": 10, "A": 11})
# The least points, the bet's odds in table A, and the ante's in table B.
_BANDS = ((31, "3", "2"), (21, "2", "2"), (11, "3/2", "3/2"), (2, "1", "1"), (0, "0", "0"))


def yurdon_outcome(hand: Json) -> Json:
    seats = hand["seats"]
    scores = [_score(seat["cards"]) for seat in seats]
    paid = [seat["paid"] for seat in seats]
    reach = {
        index: seat["paid"] if seat["paid"] == seat["stack"] or hand["cut_short"] else max(paid)
        for index, seat in enumerate(seats)
        if not seat["passed"]
    }
    pots, nets, below = [], [-chips for chips in paid], 0
    for level in sorted(set(reach.values())):
        chips = sum(min(own, level) - min(own, below) for own in paid)
        points = {seat: sum(scores[seat]["points"]) for seat in reach if reach[seat] >= level}
        winners = [seat for seat in points if points[seat] == max(points.values())]
        each, odd = divmod(chips, len(winners))
        shares = {seat: each + (index < odd) for index, seat in enumerate(winners)}
        pots.append({"chips": chips, "contenders": list(points), "shares": shares})
        nets = [net + shares.get(seat, 0) for seat, net in enumerate(nets)]
        below = level
    return {"pots": pots, "nets": nets, "scores": scores}


def bura_outcome(wager: Json, choice: Cards) -> Json:
    deal, ante = wager["deal"], wager["ante"]
    result = _trick(deal["trump"], deal["player"], deal["dealer"], choice)
    combination, bonus_odds = _bonus(deal["player"], deal["trump"])
    return {
        "result": result,
        "combination": combination,
        "bonus_odds": bonus_odds,
        "bet": 2 * ante if choice else 0,
        "on_ante": int(Fraction(result["ante_odds"]) * ante),
        "on_bet": int(Fraction(result["bet_odds"]) * 2 * ante),
        "on_bonus": bonus_odds * wager["bonus"],
    }


def _score(cards: Cards) -> Json:
    suits = Counter(card[-1] for card in cards)
    counted = [card for card in cards if one_rank(cards) or suits[card[-1]] > 1]
    counted.sort(key=lambda card: -_YURDON_ORDER.index(card[:-1]))
    return {"cards": counted, "points": [_YURDON_POINTS[card[:-1]] for card in counted]}


def _trick(trump: str, player: Cards, dealer: Cards, choice: Cards) -> Json:
    if not choice:
        return {"outcome": "folded", "ante_odds": "-1", "bet_odds": "0"}
    suit, length = Counter(card[-1] for card in dealer).most_common(1)[0]
    if length < 3 and all(card[-1] != trump for card in dealer):
        odds = "3" if _points(choice) == 33 else _band(choice)[2]
        return _counted("no_game", choice, []) | {"ante_odds": odds, "bet_odds": "0"}
    lost = {"ante_odds": "-1", "bet_odds": "-1"}
    if length > 1 and not (_one_suit(player) or one_rank(player)):
        lead = [card for card in dealer if card[-1] == suit]
        if answer := _best_answer(player, lead, trump):
            return _counted("player_beats", lead, answer)
        return lost | {"outcome": "player_fails_to_beat", "lead": lead}
    kept = {"lead_kept": length > 1}
    if answer := _best_answer(dealer, choice, trump):
        return lost | kept | {"outcome": "dealer_beats", "lead": choice, "answer": answer}
    return kept | _counted("dealer_fails_to_beat", choice, sorted(dealer, key=_strength)[:2])


def _counted(outcome: str, lead: Cards, answer: Cards) -> Json:
    return {
        "outcome": outcome,
        "ante_odds": "1",
        "bet_odds": _band(lead + answer)[1],
        "lead": lead,
        "answer": answer,
        "card_points": [_points([card]) for card in lead + answer],
    }


def _best_answer(cards: Cards, lead: Cards, trump: str) -> Cards:
    def beats(card: str, led: str) -> bool:
        return _strength(card) > _strength(led) if card[-1] == led[-1] else card[-1] == trump

    answers = (list(own) for own in permutations(cards, len(lead)) if all(map(beats, own, lead)))
    return max(answers, key=_points, default=[])


def _bonus(cards: Cards, trump: str) -> tuple[str | None, int]:
    if one_rank(cards):
        return ("three_aces", 1000) if _points(cards) == 33 else ("three_of_a_rank", 25)
    if not _one_suit(cards):
        return None, -1
    if cards[0][-1] != trump:
        return "molodka", 5
    return ("royal_bura", 5000) if _points(cards) == 25 else ("bura", 15)


def _band(cards: Cards) -> tuple[int, str, str]:
    return next(band for band in _BANDS if _points(cards) >= band[0])


def _points(cards: Cards) -> int:
    return sum(_BURA_POINTS[card[:-1]] for card in cards)


def _strength(card: str) -> int:
    return _BURA_ORDER.index(card[:-1])


def one_rank(cards: Cards) -> bool:
    return len({card[:-1] for card in cards}) == 1


def _one_suit(cards: Cards) -> bool:
    return len({card[-1] for card in cards}) == 1
