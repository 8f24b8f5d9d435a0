"""Everything the stand-in for Telegram remembers."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from bot.sandbox.changes import Changes
from bot.sandbox.errors import Json
from bot.sandbox.menus import MenuKey
from bot.sandbox.model import Chat, Content, Message, User
from bot.sandbox.photos import Photos
from bot.sandbox.taps import Tap
from bot.sandbox.timer import Sleep
from bot.sandbox.updates import Updates
from bot.sandbox.webhook import Webhook
from bot.sandbox.wire import message_json


class State:
    def __init__(
        self,
        token: str,
        username: str,
        now: Callable[[], float],
        sleep: Sleep,
        privacy: bool,
        keep_messages: int,
        keep_photos: bool,
    ) -> None:
        self.token = token
        self.token_revoked = False
        self.username = username
        self.now = now
        self.sleep = sleep
        self.privacy = privacy
        self.can_join_groups = True
        self.has_private_topics = False
        self.edit_delay = 0.0
        self.restarted = False
        self.bot = User(int(token.partition(":")[0]), "Bot", username=username, is_bot=True)
        self.users = {self.bot.id: self.bot}
        self.chats: dict[int, Chat] = {}
        self.photos = Photos(keep_photos)
        self.open_taps: OrderedDict[str, Tap] = OrderedDict()
        self.menus: dict[MenuKey, list[Json]] = {}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}
        self.changes = Changes()
        self.updates = Updates(now, sleep, self.changes)
        self.webhook = Webhook(self.updates, now, sleep, self.changes)
        self._keep_messages = keep_messages
        self._last_old_id = 0
        self._last_tap_id = 0

    def start_ids_after(self, floor: int) -> None:
        """Keep message, tap and update ids clear of those an earlier sandbox gave out."""
        self._last_old_id = floor
        self._last_tap_id = max(self._last_tap_id, floor)
        self.updates.last_id = max(self.updates.last_id, floor)

    def date(self) -> int:
        # A date of 0 marks an inaccessible message, and a test's clock may start there.
        return max(int(self.now()), 1)

    def push(self, payload: Json) -> None:
        """Queue any update. It gets the next update id."""
        if update := self.updates.add(payload):
            self.webhook.offer(update)
        self.changes.notify()

    def post(self, chat: Chat, sender: User, content: Content, **fields: Any) -> Message:
        chat.last_id = max(chat.last_id, self._last_old_id) + 1
        message = Message(chat.last_id, chat, sender, self.date(), content, **fields)
        message.by_bot = sender is self.bot
        chat.by_id[message.id] = message
        if len(chat.by_id) > self._keep_messages:
            del chat.by_id[next(iter(chat.by_id))]
        self.notify_changed(chat)
        return message

    def delete(self, message: Message) -> None:
        """Remove a message. Telegram does not tell bots when a person does this."""
        del message.chat.by_id[message.id]
        message.chat.pinned_ids.discard(message.id)
        self.notify_changed(message.chat)

    def mark_edited(self, message: Message) -> None:
        message.edit_date = self.date()
        message.edits += 1
        self.notify_changed(message.chat)

    def notify_changed(self, chat: Chat) -> None:
        chat.changes.notify()
        self.changes.notify()

    def wire(self, message: Message) -> Json:
        return message_json(message, self.users)
