"""Compares the moves that were stored with what was shown, asked for and answered."""

from collections import Counter, defaultdict
from math import inf
from typing import NamedTuple

from games.sessions.bura.state import BURA
from games.sessions.yurdon.state import YURDON, is_computer
from games.yurdon.hand import Action
from tests.support.recording import OVER, Turn
from tests.support.shell import rows
from tests.whole_bot.chaos.asks import PASS, Pay

HEARD_WITHIN = 0.25  # seconds, for the bot to hear that its call has landed


class Made(NamedTuple):
    chat: int
    person: int | None  # None where anyone may deal
    move: tuple
    by_itself: bool = False  # a computer's move, a timeout, or the pass of someone away
    all_in: int | None = None  # the price that needs a second tap
    among_friends: bool = False


class Moves:
    def __init__(self, crowd, history, database):
        self._noted = {key for [key] in rows(database, "SELECT key FROM seen")}
        self._crowd, self._shown = crowd, crowd.box.shown
        self.made, self._away = {}, defaultdict(set)
        for stored in history:
            if stored.game == YURDON:
                self._add_yurdon(stored)
            elif stored.game == BURA:
                self._add_bura(stored)
        self._asks = defaultdict(list)
        for ask in crowd.asks:
            self._asks[self._turn_meant(ask)].append(ask)

    def lost(self):
        """Answered, but not stored."""
        return [
            ask
            for turn, asks in self._asks.items()
            for ask in asks
            if (ask.accepted or self._passed_in_advance(ask, turn))
            and not self._is_stored(ask, turn)
        ]

    def refused(self, turn_seconds):
        """Each turn's first move that its player meant, in time, where something else happened."""
        return [
            (made, self._shown[turn], self._asks[turn])
            for turn, made in self.made.items()
            if (ask := self._first_meant(turn, made))
            and ask.sent_at < self._shown[turn].at + turn_seconds
            and (ask.refused or not self._is_stored(ask, turn))
        ]

    def meant(self):
        return sum(bool(self._first_meant(turn, made)) for turn, made in self.made.items())

    def _first_meant(self, turn, made):
        if turn.step == OVER or turn not in self._shown:
            return None
        shown_at = self._shown[turn].at
        if made.among_friends and self._crowd.box.was_cut_off(made.chat, shown_at):
            return None  # the others do not wait for a chat that seems to be out of reach
        if self._crowd.skipped_at.get(turn, inf) < shown_at + HEARD_WITHIN:
            return None  # they were skipped while it was out of reach
        for ask in self._asks.get(turn, ()):
            if ask.person != made.person or (not ask.tap and ask.date <= shown_at):
                continue  # not theirs, or typed before anyone could have read the turn
            if self._was_too_soon(ask, turn):
                continue
            if ask.tap:
                confirms = isinstance(ask.move, Pay) and ask.move.chips == made.all_in
                return None if confirms or ask.turn != turn else ask
            # A bot that never heard that the turn was shown is right not to pay on a message.
            return None if self._crowd.box.was_cut_off(made.chat, shown_at) else ask
        return None

    def _was_too_soon(self, ask, turn):
        """For its button to have been read. If a kill lost that answer, the tap's key is stored."""
        lost = ask.tap and (ask.answer is None or ask.may_come_twice) and not ask.accepted
        unstored = not self._is_stored(ask, turn)
        return ask.told("refused.just_changed") or (lost and unstored and ask.tap.id in self._noted)

    def doubled(self):
        """Turns that were given to two taps."""
        return [turn for turn, asks in self._asks.items() if sum(a.accepted for a in asks) > 1]

    def forgotten(self):
        """Turns that a chat was shown, and that are in no stored hand."""
        return [turn for turn in self._shown if turn.step != OVER and turn not in self.made]

    def unasked(self):
        """Stored, but refused, never asked for, or asked for before its turn was shown."""
        typed_stakes, found = Counter(self._crowd.typed_stakes), []
        for turn, made in self.made.items():
            if made.by_itself or self._causes(turn):
                continue
            if turn.step == OVER and typed_stakes[made.chat, made.move]:
                typed_stakes[made.chat, made.move] -= 1
            else:
                near = [a for a in self._crowd.asks if a.turn[:2] == turn[:2]]
                found.append((turn, made, self._shown.get(turn), near))
        return found

    def typed(self):
        """How many were typed, and not tapped as well."""
        causes = filter(None, map(self._causes, self.made))
        return sum(not any(ask.tap for ask in asks) for asks in causes)

    def _causes(self, turn):
        shown_at = self._shown[turn].at if turn in self._shown else inf
        return [
            ask
            for ask in self._asks.get(turn, ())
            if self._is_stored(ask, turn)
            and not ask.refused
            and (shown_at <= ask.sent_at or ask.turn != turn)  # or it was a pass in advance
        ]

    def _is_stored(self, ask, turn):
        made = self.made.get(turn)
        if not (made and made.person in (None, ask.person)):
            return False
        return ask.is_for(made.move) or self._was_lowered(ask, turn, made)

    def _was_lowered(self, ask, turn, made):
        """Bura's Deal is a limit. Lower stakes, typed while short of chips, are dealt instead."""
        if turn.step != OVER or not self._crowd.typed_stakes[made.chat, made.move]:
            return False
        return all(dealt <= most for dealt, most in zip(made.move, ask.move, strict=True))

    def _turn_meant(self, ask):
        """Pass, tapped in somebody else's turn, is for the player's own next one."""
        turn = ask.turn
        if isinstance(ask.move, Pay) and ask.move == PASS:
            while turn in self.made and self.made[turn].person != ask.person:
                turn = turn._replace(step=turn.step + 1)
        return turn

    def _passed_in_advance(self, ask, turn):
        """And their turn came, and they never tapped Pass again, which would take it back."""
        if not (ask.told("seat.will_pass") and turn in self.made):
            return False
        return [a for a in self._asks[turn] if a.move == PASS] == [ask]

    def _add_yurdon(self, stored):
        played, away = stored.record.played, self._away[stored.session]
        if not stored.record.tournament:
            self.made[Turn(stored.session, stored.number - 1, OVER)] = Made(stored.chat, None, ())
        left = [seat.stack - played.hand.ante for seat in played.hand.seats]
        for step, line in enumerate(played.hand.log):
            player, move = played.ids[line.seat], Pay(line.chips, line.action is Action.SHOW)
            if move != PASS or player in played.timed_out:
                away.discard(player)
            absent = move == PASS and (player in played.timed_out or player in away)
            chat = stored.chat or player
            made = Made(
                chat, player, move, is_computer(player) or absent, left[line.seat], not stored.chat
            )
            left[line.seat] -= line.chips
            self.made[Turn(stored.session, stored.number, step)] = made
        if stored.record.tournament:
            away.update(played.unseated)

    def _add_bura(self, stored):
        wager, person = stored.record.wager, stored.chat
        stakes, lead = (wager.ante, wager.bonus), tuple(map(str, stored.record.choice))
        self.made[Turn(stored.session, stored.number - 1, OVER)] = Made(person, person, stakes)
        self.made[Turn(stored.session, stored.number, 0)] = Made(person, person, lead)
