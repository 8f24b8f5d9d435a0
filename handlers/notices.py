"""What the bot tells a group unasked, and its calls to those who want a mention."""

from dataclasses import dataclass
from functools import partial

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Transaction
from games.sessions.players import invitations
from handlers.delivery import stored_replies
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.text.labels import labels
from handlers.text.markup import join
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster
from storage.sessions import Place

MENTIONS_PER_MESSAGE = 5  # Telegram notifies no more
MOST_QUEUED = 10  # hundreds at once would expire unsent, and so would the replies behind them


@dataclass(frozen=True, slots=True)
class Notices:
    manager: Manager
    outbox: Outbox
    place: Place

    def post(self, tx: Transaction, screen: Screen) -> None:
        self._post_in_turn(tx, [(screen, [])])

    def mention(
        self, tx: Transaction, tr: Translator, key: str, people: dict[int, str], **values: str
    ) -> None:
        names, ids, messages = Roster(labels(tr, people, people)), [*people], []
        for first in range(0, len(ids), MENTIONS_PER_MESSAGE):
            some = ids[first : first + MENTIONS_PER_MESSAGE]
            text = tr(key, names=join(", ", map(names.mention, some)), **values)
            messages.append((Screen(text, rings=True), some))
        for first in range(min(len(messages), MOST_QUEUED)):
            self._post_in_turn(tx, messages[first::MOST_QUEUED])

    def _post_in_turn(self, tx: Transaction, messages: list[tuple[Screen, list[int]]]) -> None:
        """Each, with those whom it mentions, is queued once the one before has been sent."""
        (screen, mentioned), *rest = messages

        def sent(tx: Transaction) -> None:
            invitations.sent(tx, self.place.chat, mentioned)
            if rest:
                self._post_in_turn(tx, rest)

        # Having this to do afterwards also keeps the message from riding on a table's, unheard.
        reply = Reply(self.place, 0, screen.text, screen, then=lambda _: self.manager.write(sent))
        tx.after_commit.append(partial(self.outbox.reply, stored_replies.store(tx, reply)))
