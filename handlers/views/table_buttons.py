"""The buttons under a Yurdon table. Counted from the foot, each keeps its place.

The bottom row never holds a move, and Deal, Start, Resume, Skip and My cards take turns at its
right end. Pass is on the left of the row above.
"""

from abc import ABC, abstractmethod

from telegram import InlineKeyboardButton

from games.sessions.core.snapshots import Snapshot
from games.sessions.players.wallet import Shortage, Step
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.kind import TableView
from games.sessions.yurdon.state import TOURNAMENT, TableHand
from games.sessions.yurdon.tables import COMPUTER_MAX_ANTE
from games.sessions.yurdon.venues import MOST_WITH_COMPUTERS, Friends, Group, Solo, Venue
from games.yurdon.betting import MOST_OFFERS
from games.yurdon.deck import MIN_PLAYERS
from games.yurdon.hand import Action, Move
from handlers import buttons
from handlers.buttons import Colour, Row, in_rows
from handlers.text.translator import Translator
from handlers.views import chips, review
from handlers.views.guide import PAGES
from handlers.views.yurdon_hand import roster

_COLOURS: dict[Action, Colour] = {Action.PASS: "danger", Action.SHOW: "success"}


class Keyboard(ABC):
    """What the venues' buttons have in common."""

    def __init__(self, tr: Translator, snapshot: Snapshot, view: TableView) -> None:
        self.tr, self.snapshot, self.view = tr, snapshot, view
        self.table, self.session = view.table, snapshot.session

    def in_hand(self, played: TableHand) -> list[Row]:
        viewer, foot = self.view.viewer, self._foot(self._corner())
        if viewer and not (played.can_bet(viewer) and viewer not in played.left):
            return [foot]
        return [*reversed(self._move_rows(played)), foot]

    def between_hands(self) -> list[Row]:
        foot = self._with_review(self._foot(self._deal()))
        return [self._for_the_short(), self._computers(), *foot]

    def in_tournament(self) -> list[Row]:
        """Between its hands."""
        return self._with_review(self._foot(self._corner()))

    def invite(self) -> Row:
        """At the top of a table that waits for people."""
        return []

    def closed(self, another: Row) -> list[Row]:
        """`another` opens a game like the one that has ended."""
        return [another]

    def review(self) -> Row:
        return review.button(self.tr, self.view.review)

    @abstractmethod
    def seats(self, price: int = 0) -> Row:
        """Join, Leave, or both."""

    @abstractmethod
    def _corner(self) -> InlineKeyboardButton:
        """The right end of the foot, while there is nothing to deal."""

    def _foot(self, corner: InlineKeyboardButton) -> Row:
        return [*self.seats(), corner]

    def _with_review(self, foot: Row) -> list[Row]:
        """A cost would be cut off in a row of three."""
        if self.view.review and self.view.review.cost:
            return [self.review(), foot]
        return [[*foot[:-1], *self.review(), foot[-1]]]

    def _move_rows(self, played: TableHand) -> list[Row]:
        """From the foot up."""
        return in_rows(self._moves(played, MOST_OFFERS), 2)

    def _moves(self, played: TableHand, room: int) -> Row:
        """Pass comes first. If they do not all fit, the largest raise but the last gives way."""
        pass_, *paid = played.offers()
        paid.sort(key=lambda move: (_is_all_in(played, move), move.action is Action.SHOW))
        if len(paid) >= room:
            raises = (move for move in paid[:-1] if move.action is Action.RAISE)
            paid.remove(max(raises, key=lambda move: move.chips))
        return [_move(self.tr, self.snapshot, played, move) for move in (pass_, *paid)]

    def _for_the_short(self) -> Row:
        for person, short in self.view.short.items():
            if self._can_help(short) and self.view.viewer in (None, person):
                lower = buttons.TableAnte(self.session, short.ante)
                return chips.step_button(self.tr, short, self.snapshot.place, lower)
        return []

    def _can_help(self, short: Shortage) -> bool:
        return short.step is Step.CLAIM

    def _computers(self) -> Row:
        table, row = self.table, []
        if table.ante <= COMPUTER_MAX_ANTE and len(table.players) < MOST_WITH_COMPUTERS:
            row += [self._button(buttons.AddComputer(self.session), "button.add_computer")]
        if table.computers:
            row += [self._button(buttons.RemoveComputer(self.session), "button.remove_computer")]
        return row

    def _join(self, price: int) -> InlineKeyboardButton:
        label = self.tr.plain("button.join_paid" if price else "button.join", chips=price)
        join = buttons.Enter if self.table.tournament else buttons.Join
        return join(self.session).button(label)

    def _leave(self) -> InlineKeyboardButton:
        return self._button(buttons.Leave(self.session), "button.leave")

    def _deal(self) -> InlineKeyboardButton:
        deal = buttons.Deal(self.session, self.table.played, self.table.ante)
        return self._button(deal, "button.deal", "primary")

    def _pause(self) -> InlineKeyboardButton:
        paused = self.table.paused
        key = "button.unpause" if paused else "button.pause"
        return self._button(buttons.Pause(self.session, not paused), key)

    def _button(
        self, data: buttons.ButtonData, key: str, colour: Colour | None = None
    ) -> InlineKeyboardButton:
        return data.button(self.tr.plain(key), colour)


class GroupKeyboard(Keyboard):
    """Anyone may tap, so it has everybody's buttons."""

    def in_tournament(self) -> list[Row]:
        if self.table.paused:
            return [self._foot(self._pause())]
        return [[rules_button(self.tr), self._pause()], self._foot(self._corner())]

    def invite(self) -> Row:
        return [] if self.table.played else [self._invite_me()]

    def closed(self, another: Row) -> list[Row]:
        return [another, [self._invite_me()]]

    def seats(self, price: int = 0) -> Row:
        return [self._join(price), self._leave()]

    def _corner(self) -> InlineKeyboardButton:
        return self._button(buttons.MyCards(self.session), "button.my_cards")

    def _move_rows(self, played: TableHand) -> list[Row]:
        pause = [self._pause()] if self.table.tournament else []
        pass_, *paid = self._moves(played, MOST_OFFERS - len(pause))
        return in_rows([pass_, *pause, *paid], 2)

    def _invite_me(self) -> InlineKeyboardButton:
        return self._button(buttons.InviteMe(), "button.invite_me")


class SoloKeyboard(Keyboard):
    """The cards are printed, so there is no need for My cards."""

    def seats(self, price: int = 0) -> Row:
        return [self._leave()]

    def _corner(self) -> InlineKeyboardButton:
        can_pause = self.table.in_tournament and self.view.viewer in self.table.ids
        return self._pause() if can_pause else rules_button(self.tr)

    def _can_help(self, short: Shortage) -> bool:
        """With nobody else to ask, they may lower the ante too."""
        return True


class FriendsKeyboard(Keyboard):
    """Each copy has the buttons that its own viewer can use."""

    def between_hands(self) -> list[Row]:
        table, viewer, foot = self.table, self.view.viewer, self.seats()
        if len(table.players) < MIN_PLAYERS:
            return [self._for_the_short(), [*foot, rules_button(self.tr)]]
        if not table.played and viewer and table.hosted_by(viewer):
            foot.append(self._button(buttons.Play(TOURNAMENT), "friends.as_tournament"))
        return [self._for_the_short(), [*foot, self._deal()]]

    def closed(self, another: Row) -> list[Row]:
        if self.table.closing is Closing.REPLACED:
            return []
        price = self.table.tournament.buy_in if self.table.tournament else 0
        label = self.tr.plain("friends.again_paid" if price else "friends.again", chips=price)
        return [[buttons.Rematch(self.session, price).button(label, "primary")]]

    def seats(self, price: int = 0) -> Row:
        table, viewer = self.table, self.view.viewer
        if viewer in table.present:
            return [self._leave()]
        if viewer in table.kicked:
            return []
        if table.tournament is None:  # they are leaving, and can take that back
            return [self._join(price)]
        may_join = viewer in table.ids or table.tournament.takes_entries
        return [self._join(price), self._leave()] if may_join else [self._leave()]

    def _corner(self) -> InlineKeyboardButton:
        tournament, played, viewer = self.table.tournament, self.table.current, self.view.viewer
        if played and viewer and self.table.may_skip(viewer):
            skip = buttons.Skip(self.session, played.number, len(played.hand.log))
            return self._button(skip, "button.skip")
        if (
            tournament
            and viewer in self.table.ids
            and (tournament.paused or tournament.may_pause(viewer))
        ):
            return self._pause()
        return rules_button(self.tr)

    def _can_help(self, short: Shortage) -> bool:
        return short.step in (Step.CLAIM, Step.FINISH)

    def _move_rows(self, played: TableHand) -> list[Row]:
        """Pass has a row to itself, as it is there out of turn too."""
        pass_, *paid = self._moves(played, MOST_OFFERS - 1)
        return [[pass_], *in_rows(paid if self.view.viewer == played.to_act else [], 2)]


_KEYBOARDS: dict[type[Venue], type[Keyboard]] = {
    Group: GroupKeyboard,
    Solo: SoloKeyboard,
    Friends: FriendsKeyboard,
}


def keyboard(tr: Translator, snapshot: Snapshot, view: TableView) -> Keyboard:
    return _KEYBOARDS[type(view.table.venue)](tr, snapshot, view)


def seats_to_take(
    tr: Translator, session: int, people: list[int], known: dict[int, str], host: int
) -> list[Row]:
    names = roster(tr, (), known, people)
    others = [person for person in people if person != host]
    choices = [buttons.Unseat(session, person).button(names[person]) for person in others]
    cancel = buttons.Unseat(session, buttons.NOBODY).button(tr.plain("button.cancel"))
    return [*in_rows(choices, 2), [cancel]]


def _is_all_in(played: TableHand, move: Move) -> bool:
    assert played.to_act is not None
    return move.chips == played.seat_of(played.to_act).left and move.action is not Action.SHOW


def rules_button(tr: Translator, short: bool = False) -> InlineKeyboardButton:
    return buttons.Rules(list(PAGES).index("table"), True).button(
        tr.plain("button.rules" + "_short" * short)
    )


def _move(
    tr: Translator, snapshot: Snapshot, played: TableHand, move: Move
) -> InlineKeyboardButton:
    key = f"button.{'all_in' if _is_all_in(played, move) else move.action}"
    step, show = len(played.hand.log), move.action is Action.SHOW
    data = buttons.Move(snapshot.session, played.number, step, move.chips, show)
    return data.button(tr.plain(key, chips=move.chips), _COLOURS.get(move.action))
