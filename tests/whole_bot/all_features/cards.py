"""Who may see which cards, worked out from the stored hands and not by the bot's views."""

import re
from collections import defaultdict

from games.sessions.bura.state import BURA, BURA_STATE
from games.sessions.bura_round.state import ROUND, ROUNDS
from games.sessions.challenge.state import ATTEMPT, CHALLENGE
from games.sessions.yurdon.state import TABLE, YURDON
from tests.support import stored
from tests.support.play import CARD
from tests.support.shell import rows

TOGETHER = re.compile(rf"{CARD.pattern}(?:\s?(?<!\n){CARD.pattern}){{0,2}}")
IN_ENGLISH = str.maketrans("ВДКТ", "JQKA")
EVERYONE = None


class Cards:
    """Games share a deck, so cards count as shown only if no open hand could account for them."""

    def __init__(self, database):
        self._database = database
        self._dealt = set()
        self._open_to = defaultdict(set)  # by person
        self._last_hand = 0

    def allow(self, sights):
        for sight in sights:
            self._open_to[EVERYONE].update(_hands_in(sight.text))

    def leaks(self, sights):
        shown = [(sight, cards) for sight in sights for cards in _hands_in(sight.text)]
        if not all(self._is_open(cards, sight.chat) for sight, cards in shown):
            self._read()
        return [
            (sorted(cards), sight)
            for sight, cards in shown
            if not self._is_open(cards, sight.chat) and any(cards <= hand for hand in self._dealt)
        ]

    def _is_open(self, cards, chat):
        return any(cards <= hand for hand in self._open_to[EVERYONE] | self._open_to[chat.id])

    def _read(self):
        for kind, chat, state in rows(
            self._database, "SELECT kind, chat, state FROM sessions WHERE open"
        ):
            if kind == YURDON and (played := TABLE.load(state).current):
                self._yurdon(played, over=False)
            elif kind == BURA and (wager := BURA_STATE.load(state).wager):
                self._bura(wager, chat, over=False)
            elif kind == ROUND and (dealt := ROUNDS.load(state).dealt):
                for wager in dealt.wagers.values():
                    self._bura(wager, EVERYONE, over=False)
            elif kind == CHALLENGE:
                for puzzle in ATTEMPT.load(state).puzzles:
                    self._note(puzzle.cards, chat)
        history = stored.history(self._database)
        for past in history[self._last_hand :]:
            if past.game == YURDON:
                self._yurdon(past.record.played, over=True)
                if past.chat > 0:  # alone, one may review the computers' cards
                    for seat in past.record.played.hand.seats:
                        self._note(seat.cards, past.chat)
            elif past.game == BURA:
                self._bura(past.record.wager, past.chat, over=True)
            elif past.game == ROUND:
                for hand in past.record.hands.values():
                    self._bura(hand.wager, EVERYONE, over=True)
        self._last_hand = len(history)

    def _yurdon(self, played, over):
        showdown = over and sum(not seat.passed for seat in played.hand.seats) > 1
        for player, seat in zip(played.ids, played.hand.seats, strict=True):
            self._note(seat.cards, EVERYONE if showdown and not seat.passed else player)

    def _bura(self, wager, viewer, over):
        self._note(wager.deal.player, viewer)
        self._note(wager.deal.dealer, *[viewer] * over)

    def _note(self, cards, *viewers):
        self._dealt.add(hand := frozenset(map(str, cards)))
        for viewer in viewers:
            self._open_to[viewer].add(hand)


def _hands_in(text):
    return [frozenset(CARD.findall(run.translate(IN_ENGLISH))) for run in TOGETHER.findall(text)]
