"""Which game a typed message is for. Unlike a button, a message does not say."""

from enum import Enum, auto
from typing import Any, NamedTuple

from games.sessions.core.delivery import DELIVERY
from games.sessions.core.kind import Kind
from games.sessions.core.transaction import Refused, Transaction
from games.sessions.core.typed import Quoted, Typed, TypedMove, Word
from games.sessions.players import questions
from games.sessions.registry import KINDS
from storage import displays, sessions
from storage.displays import Display
from storage.sessions import NO_CHAT, Place, Session


class Game(NamedTuple):
    """A session on display where the message was typed."""

    session: Session
    kind: Kind[Any]
    state: Any
    replied_to: bool
    depth: tuple[bool, int]  # in the chat, where a message on its way will be the lowest
    put_aside: bool
    cut_in_at: int

    @property
    def turn(self) -> str:
        """Names its turn among those of every game."""
        return f"{self.session.id} {self.state.turn}"

    @property
    def is_table(self) -> bool:
        return self.kind.TYPED_MOVES

    @property
    def among_friends(self) -> bool:
        return self.session.chat == NO_CHAT

    def waits(self, typed: Typed) -> bool:
        return self.kind.waits_for(self.state, typed.person.id)

    def takes(self, typed: Typed) -> bool:
        return self.kind.takes(self.state, typed)

    def asked(self, typed: Typed) -> bool:
        """Whether it has asked this person how much, at this turn."""
        return typed.asked_at == self.turn

    def __repr__(self) -> str:
        return f"Game({self.session.id})"  # the state holds hidden cards


class Step(Enum):
    PLAY = auto()  # or be told by the game why not
    EXPLAIN = auto()  # how to move
    ASK_AGAIN = auto()  # how much
    BRING_DOWN = auto()
    ASK_FOR_A_REPLY = auto()
    ASK_TO_LOOK = auto()  # at a table that has only just come down


class Route(NamedTuple):
    step: Step
    game: Game


def route(tx: Transaction, typed: Typed) -> Route | None:
    """None if it is for no game."""
    if typed.place.private:
        return _in_private(games_at(tx, typed.place, typed.quoted), typed)
    if not (typed.move or typed.quoted or typed.names_a_move):  # chatter costs no query
        return None
    routes = (_in_group(game, typed) for game in games_at(tx, typed.place, typed.quoted))
    return next(filter(None, routes), None)


def follow(tx: Transaction, typed: Typed, route: Route) -> str | None:
    """Take the step, on the game as it is by now. Returns a message to answer with, if any."""
    step, kind = route.step, route.game.kind
    session = tx.tapped(route.game.session.kind, typed.place.chat, route.game.session.id)
    if step is Step.ASK_FOR_A_REPLY:
        raise Refused("which_table")
    if step is Step.ASK_TO_LOOK:
        raise Refused("not_shown")
    if step is Step.BRING_DOWN:
        _bring_down(tx, session, typed.place)
        return None
    if step is Step.EXPLAIN:
        typed = typed._replace(move=None)
    elif step is Step.ASK_AGAIN:
        typed = typed._replace(move=TypedMove(Word.BET))
    return kind.play_typed(tx, session, kind.load(session), typed)


def uncover(tx: Transaction, place: Place, session_id: int) -> None:
    """A table asks for a move from the bottom of the chat, so that a bare answer reaches it."""
    for game in games_at(tx, place, None)[1:]:
        if game.session.id == session_id:
            _bring_down(tx, game.session, place)


def put_tables_aside(tx: Transaction, place: Place) -> None:
    """A command's amount has been refused, so the next number may be a second try and no bet."""
    questions.close(tx, place, place.chat)
    for game in tables_at(tx, place, None):
        tx.bury(game.session, place.chat)


def table_meant(
    tx: Transaction, place: Place, message: int, quoted: Quoted | None, repeated: bool
) -> Session | None:
    """By a command such as /leave: the one that it replies to, or else the lowest.

    `repeated`: it was sent before the same command had taken away the table that was lowest.
    """
    if not (tables := tables_at(tx, place, quoted)):
        return None
    first = tables[0]
    came_since = len(tables) > 1 and first.depth > (False, message)
    if not first.replied_to and (quoted or repeated or came_since):
        raise Refused("unclear_table")
    return first.session


def tables_at(tx: Transaction, place: Place, quoted: Quoted | None) -> list[Game]:
    return [game for game in games_at(tx, place, quoted) if game.is_table]


def games_at(tx: Transaction, place: Place, quoted: Quoted | None) -> list[Game]:
    """The one that a message replies to comes first, and then the others from the lowest up."""
    games = (
        _game(tx, display, quoted)
        for display in displays.live_in(tx.db, place.chat)
        if display.open and display.place.thread == place.thread
    )
    return sorted(games, key=lambda game: (game.replied_to, game.depth), reverse=True)


def _in_private(games: list[Game], typed: Typed) -> Route | None:
    waiting = [game for game in games if game.waits(typed) and game.takes(typed)]
    if typed.command:  # it reaches a table from under a game that has no use for it
        games = [game for game in games if game.is_table or game in waiting] or games
    if not games:
        return None
    game = games[0]
    if not game.takes(typed):  # it may have come between "How much?" and the answer
        game = next((each for each in waiting if each.asked(typed)), game)
    if not game.takes(typed):
        if waiting:
            return Route(Step.BRING_DOWN, waiting[0])
        return Route(Step.PLAY, game) if typed.move or typed.command else None
    answers_it = game.replied_to or game.asked(typed)
    named = answers_it or typed.command or typed.names_a_move
    if game.put_aside and not named:
        return Route(Step.BRING_DOWN, game) if typed.move else None
    moves_chips = typed.move and (game.is_table or game in waiting)
    # The lowest can change while they type, and takes a pass even out of turn.
    could_mean = [each for each in games if each.is_table and (each is game or each in waiting)]
    if moves_chips and not game.replied_to and len(could_mean) > 1:
        return Route(Step.ASK_FOR_A_REPLY, game)
    # A table that has only just come down was not what they saw as they typed.
    just_came = typed.shown_by < game.cut_in_at + typed.typing_seconds
    unseen = game.is_table and just_came and not answers_it
    if moves_chips and unseen and len(games) > 1 and games[1].takes(typed):
        return Route(Step.BRING_DOWN, games[1])
    if moves_chips and unseen and not named:
        return Route(Step.ASK_TO_LOOK, game)
    if moves_chips and typed.quoted and not game.replied_to:  # it may answer a hand that is over
        return Route(Step.BRING_DOWN, game)
    return _taken(game, typed)


def _in_group(game: Game, typed: Typed) -> Route | None:
    """People talk among themselves here, so most of what a game cannot take gets silence."""
    answers = game.asked(typed) and typed.move and not typed.quoted
    if (game.replied_to or typed.command or answers) and game.takes(typed):
        return _taken(game, typed)
    if typed.command and game.is_table:
        return Route(Step.PLAY, game)
    if typed.names_a_move and game.waits(typed):
        return Route(Step.EXPLAIN, game)
    return None


def _taken(game: Game, typed: Typed) -> Route:
    if typed.move:
        return Route(Step.PLAY, game)
    return Route(Step.ASK_AGAIN if game.asked(typed) and typed.quoted else Step.EXPLAIN, game)


def _bring_down(tx: Transaction, session: Session, place: Place) -> None:
    tx.bury(session, place.chat)  # which tells it from a game that was asked for
    tx.bring_down(session, place)


def _game(tx: Transaction, display: Display, quoted: Quoted | None) -> Game:
    session, kind = sessions.get(tx.db, display.session), KINDS[display.kind]
    delivery = DELIVERY.load(display.delivery)
    put_aside = delivery.buried and display.shown == display.version
    needs_a_post = display.reposts > delivery.reposts or delivery.buried or not delivery.message_id
    on_its_way = needs_a_post and not put_aside
    # Of two on their way, one that takes no bets is the safer guess.
    position = (not kind.TYPED_MOVES) if on_its_way else delivery.message_id or 0
    state = kind.load(session)
    # A post can land without our hearing so, and then only its buttons tell what it is.
    replied_to = quoted and (
        quoted.id in delivery.messages or quoted.shows == (session.id, state.turn)
    )
    return Game(
        session,
        kind,
        state,
        replied_to=bool(replied_to),
        depth=(on_its_way, position),
        put_aside=put_aside,
        cut_in_at=delivery.cut_in_at,
    )
