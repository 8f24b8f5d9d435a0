"""Both games' arithmetic, written from the rules and sharing no code with the bot."""

from collections import Counter
from itertools import permutations

ORDER = ["2", "3", "4", "5", "6", "7", "8", "9", "J", "Q", "K", "10", "A"]
POINTS = Counter({"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2})


def yurdon_score(cards):
    """For the small deck, which has only numbers."""
    suits = Counter(card[-1] for card in cards)
    counted = cards if _one_rank(cards) else [card for card in cards if suits[card[-1]] > 1]
    return sum(int(card[:-1]) + 10 for card in counted)


def yurdon_nets(cards, paid, all_in):
    """All by seat, from the dealer's left. Someone who passed has no cards."""
    still_in = [seat for seat, held in enumerate(cards) if held]
    limited = [seat for seat in still_in if all_in[seat] and len(still_in) > 1]
    reach = {seat: paid[seat] if seat in limited else max(paid) for seat in still_in}
    nets, below = [-min(own, max(reach.values())) for own in paid], 0
    for level in sorted(set(reach.values())):
        pot = sum(max(0, min(own, level) - below) for own in paid)
        scores = {seat: yurdon_score(cards[seat]) for seat in still_in if reach[seat] >= level}
        winners = [seat for seat, score in scores.items() if score == max(scores.values())]
        for place, seat in enumerate(winners):
            nets[seat] += pot // len(winners) + (place < pot % len(winners))
        below = level
    return nets


def prizes(pool, merits):
    """Of a tournament played to its end. The greater merit is placed higher, and equals share."""
    order = sorted(merits.values(), reverse=True)
    percents = [100] if len(order) < 5 else [70, 30] if len(order) < 8 else [50, 30, 20]
    won = {}
    for person, merit in merits.items():
        place, equals = order.index(merit), order.count(merit)
        won[person] = pool * sum(percents[place : place + equals]) // (100 * equals)
    won[max(merits, key=merits.get)] += pool - sum(won.values())
    return won


def worth(pool, merits):
    """Of one ended early, over every order of finish. A merit starts with the chips still held."""
    chips = {person: merit[0] for person, merit in merits.items() if merit[0]}
    won = prizes(pool, merits | {person: (1, index) for index, person in enumerate(chips)})
    purses = sorted(filter(None, (won[person] for person in chips)), reverse=True)
    won |= dict.fromkeys(chips, 0)
    for order in permutations(chips, len(purses)):
        chance, left = 1, sum(chips.values())
        for person in order:
            chance, left = chance * chips[person] / left, left - chips[person]
        for person, purse in zip(order, purses, strict=True):
            won[person] += chance * purse
    return won


def bura_net(trump, player, dealer, lead, ante, bonus):
    """With no lead, it is a fold."""
    antes = _antes(trump, player, dealer, lead) if lead else -1
    return antes * ante + _bonus_odds(trump, player) * bonus


def _antes(trump, player, dealer, lead):
    suit, length = Counter(card[-1] for card in dealer).most_common(1)[0]
    if length < 3 and all(card[-1] != trump for card in dealer):
        return 3 if _points(lead) == 33 else min(_odds(lead), 2)
    if length > 1 and not (_one_suit(player) or _one_rank(player)):
        led = [card for card in dealer if card[-1] == suit]
        answers = _answers(trump, player, led)
        return 1 + 2 * _odds([*led, *max(answers, key=_points)]) if answers else -3
    if _answers(trump, dealer, lead):
        return -3
    return 1 + 2 * _odds([*lead, *sorted(dealer, key=lambda card: _points([card]))[:2]])


def _bonus_odds(trump, cards):
    if _one_rank(cards):
        return 1000 if _points(cards) == 33 else 25
    if not _one_suit(cards):
        return -1
    return 5 if cards[0][-1] != trump else 5000 if _points(cards) == 25 else 15


def _answers(trump, cards, lead):
    def beats(card, led):
        if card[-1] != led[-1]:
            return card[-1] == trump
        return ORDER.index(card[:-1]) > ORDER.index(led[:-1])

    return [answer for answer in permutations(cards, len(lead)) if all(map(beats, answer, lead))]


def _odds(cards):
    bands = ((31, 3), (21, 2), (11, 1.5), (2, 1), (0, 0))
    return next(odds for least, odds in bands if _points(cards) >= least)


def _points(cards):
    return sum(POINTS[card[:-1]] for card in cards)


def _one_rank(cards):
    return len({card[:-1] for card in cards}) == 1


def _one_suit(cards):
    return len({card[-1] for card in cards}) == 1
