"""The people in one chat. They know only what its newest message shows."""

from collections import Counter
from random import Random
from typing import NamedTuple

from bench import seed_database
from bot.sandbox.box import Sandbox
from bot.sandbox.keyboards import Button, parse_keyboard
from bot.sandbox.markup import parse_html
from bot.sandbox.model import Content, Message, User
from handlers import buttons

PASS_SHARE = 0.25
SHOW_SHARE = 0.5

_DEALS = (f"{buttons.Deal.verb}:", f"{buttons.BuraDeal.verb}:")
_PLAYS = (f"{buttons.Move.verb}:", f"{buttons.Choice.verb}:", *_DEALS)


class AnsweredMove(NamedTuple):
    answered_at: float
    dealt: bool


class Game:
    def __init__(
        self, box: Sandbox, game: seed_database.OpenGame, rng: Random, trouble: Counter[str]
    ):
        self._box, self._rng, self._trouble = box, rng, trouble
        self.people = [box.user(seed_database.name(person), id=person) for person in game.members]
        self.private = game.chat > 0
        if self.private:
            self.chat = box.private(self.people[0])
            self.chat.presence = "member"
        else:
            self.chat = box.group("Club", *self.people, supergroup=True, id=game.chat)
        text, entities = parse_html(game.screen.text)
        markup = game.screen.markup
        keyboard = parse_keyboard(markup.to_dict() if markup else {})
        box.post(self.chat, box.bot, Content(text, tuple(entities)), buttons=keyboard)

    @property
    def to_act(self) -> User:
        message = self._playable()
        assert message
        return choose(message, self.people, self._rng)[0]

    async def move(self) -> AnsweredMove | None:
        """Tap, then wait for the answer and for the next buttons. None if it was no move."""
        try:
            message = await self.chat.until(self._playable)
            person, data = choose(message, self.people, self._rng)
            tap = self._box.tap_data(person, message, data)
            if (await tap.answered()).text:  # an accepted move is answered in silence
                self._trouble["refusals"] += 1
                return None
            await self.chat.until(lambda: self._playable(without=data))
        except TimeoutError:
            self._trouble["stalls"] += 1
            return None
        assert tap.answered_at
        return AnsweredMove(tap.answered_at, data.startswith(_DEALS))

    def _playable(self, without: str | None = None) -> Message | None:
        """A button's data names its turn, so once it is gone the game has moved on."""
        newest = next(reversed(self.chat.by_id.values()), None)
        offered = _offered(newest.buttons) if newest else []
        return newest if offered and without not in offered else None


def choose(message: Message, people: list[User], rng: Random) -> tuple[User, str]:
    """Who taps next, and the data of their button."""
    offered = _offered(message.buttons)
    if not offered[0].startswith(buttons.Move.verb):
        return people[0], rng.choice(offered)
    to_act = [entity.user_id for entity in message.entities if entity.user_id][-1]
    return message.chat.members[to_act], _bet(offered, rng)


def _bet(offered: list[str], rng: Random) -> str:
    """Small stakes keep clear of an all-in, which takes two taps."""
    passing, cheapest, *rest = sorted(offered, key=_cost)
    if rng.random() < PASS_SHARE:
        return passing
    shows = [data for data in rest if _cost(data)[1]]
    return shows[0] if shows and rng.random() < SHOW_SHARE else cheapest


def _cost(data: str) -> tuple[int, bool]:
    """A move's chips, and whether it is a show."""
    move = buttons.parse(data)
    assert isinstance(move, buttons.Move)
    return move.chips, move.show


def _offered(rows: list[list[Button]]) -> list[str]:
    return [b.data for row in rows for b in row if b.data and b.data.startswith(_PLAYS)]
