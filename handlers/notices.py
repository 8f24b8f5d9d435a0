"""What the bot tells a group unasked, and its calls to those who want a mention."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from functools import partial

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Transaction
from games.sessions.players import invitations
from handlers.delivery import stored_replies
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import NOBODY, Reply
from handlers.text.labels import labels
from handlers.text.markup import join
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster
from storage.sessions import Place

MENTIONS_PER_MESSAGE = 5  # Telegram notifies no more


@dataclass(frozen=True, slots=True)
class Notices:
    manager: Manager
    outbox: Outbox
    place: Place

    def post(self, tx: Transaction, screen: Screen, mentioned: Sequence[int] = ()) -> None:
        def sent(message_id: int) -> Awaitable[None]:
            return self.manager.write(invitations.sent, self.place.chat, mentioned)

        # Having this to do afterwards also keeps the message from riding on a table's, unheard.
        reply = Reply(self.place, NOBODY, screen.text, screen, then=sent)
        tx.after_commit.append(partial(self.outbox.reply, stored_replies.store(tx, reply)))

    def mention(
        self, tx: Transaction, tr: Translator, key: str, people: dict[int, str], **values: str
    ) -> None:
        names, ids = Roster(labels(tr, people, people)), [*people]
        for first in range(0, len(ids), MENTIONS_PER_MESSAGE):
            some = ids[first : first + MENTIONS_PER_MESSAGE]
            text = tr(key, names=join(", ", map(names.mention, some)), **values)
            self.post(tx, Screen(text, rings=True), some)
