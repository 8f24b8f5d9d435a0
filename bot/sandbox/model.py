"""Users, chats and messages, as a test or the demo page sees them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from bot.sandbox.changes import DEFAULT_TIMEOUT, Changes
from bot.sandbox.entities import Entity
from bot.sandbox.errors import Json
from bot.sandbox.forms import forms_of
from bot.sandbox.keyboards import Button, Keyboard
from bot.sandbox.photos import Photo

T = TypeVar("T")


@dataclass(eq=False, slots=True)
class User:
    id: int
    first_name: str
    last_name: str | None = None
    username: str | None = None
    language_code: str | None = None
    is_bot: bool = False

    def is_mentioned_by(self, entity: Entity) -> bool:
        if entity.type == "mention" and self.username:
            return entity.text.lower() == f"@{self.username.lower()}"
        return entity.user_id == self.id


@dataclass(frozen=True, slots=True)
class Content:
    """A text or a caption. Equal contents look the same, however their HTML is spelt."""

    text: str = ""
    entities: tuple[Entity, ...] = ()
    html: str = field(default="", compare=False)


@dataclass(eq=False, slots=True, repr=False)
class Message:
    """A live view: an edit changes this same object."""

    id: int
    chat: Chat
    sender: User
    date: int
    content: Content
    picture: Photo | None = None
    buttons: Keyboard = field(default_factory=list)
    thread: int | None = None
    reply_to: Message | None = None
    sender_chat: Json | None = None
    service: Json | None = None
    forward_origin: Json | None = None
    automatic_forward: bool = False
    by_bot: bool = False
    editable: bool = True
    force_reply: bool = False
    selective: bool = False
    placeholder: str = ""
    silent: bool = False
    notified: tuple[User, ...] = ()  # by a mention
    edit_date: int | None = None
    edits: int = 0
    update: Json | None = None

    @property
    def text(self) -> str:
        return self.content.text

    @property
    def html(self) -> str:
        return self.content.html

    @property
    def entities(self) -> tuple[Entity, ...]:
        return self.content.entities

    @property
    def photo(self) -> bytes | None:
        return self.picture.data if self.picture else None

    @property
    def deleted(self) -> bool:
        return self.id not in self.chat.by_id

    @property
    def chain_start(self) -> Message:
        """The first message of its chain of replies."""
        start = self
        while start.reply_to:
            start = start.reply_to
        return start

    @property
    def comment_thread(self) -> int | None:
        """The id of the channel post that this is a comment on."""
        post = self.chain_start
        return post.id if post.automatic_forward and post is not self else None

    @property
    def labels(self) -> list[str]:
        return [button.text for row in self.buttons for button in row]

    @property
    def forms(self) -> set[str]:
        return forms_of(self.entities, self.buttons, self.force_reply)

    def prompts(self, user: User) -> bool:
        """Whether it opens this person's reply bar."""
        if not self.force_reply or not self.selective or self.chat.type == "private":
            return self.force_reply
        answers_them = self.reply_to is not None and self.reply_to.sender is user
        return answers_them or any(map(user.is_mentioned_by, self.entities))

    def button(self, label: str) -> Button:
        buttons = [button for row in self.buttons for button in row]
        found = [button for button in buttons if button.text == label]
        found = found or [button for button in buttons if button.is_labelled(label)]
        if len(found) != 1:
            problem = "More than one button" if found else "No button"
            raise LookupError(f"{problem} {label!r} among {self.labels} under:\n{self.text}")
        return found[0]

    def __repr__(self) -> str:
        shown = self.service or self.text
        return f"<Message {self.id} from {self.sender.first_name}: {shown!r} {self.labels}>"


@dataclass(eq=False, slots=True, repr=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup"]
    title: str
    forum: bool = False
    members: dict[int, User] = field(default_factory=dict)
    admins: dict[int, User] = field(default_factory=dict)
    admins_who_cannot_pin: set[int] = field(default_factory=set)
    admins_who_cannot_delete: set[int] = field(default_factory=set)
    # In a private chat "left" means never started, and "kicked" means blocked.
    presence: Literal["member", "left", "kicked"] = "member"
    deleted: bool = False  # a group, or the account of a private chat
    muted: bool = False
    photos_allowed: bool = True
    members_hidden: bool = False
    other_bot_posted_last: bool = False
    migrated_to: Chat | None = None
    topics: dict[int, Message] = field(default_factory=dict)
    closed_topics: set[int] = field(default_factory=set)
    by_id: dict[int, Message] = field(default_factory=dict)
    pinned_ids: set[int] = field(default_factory=set)
    last_id: int = 0
    changes: Changes = field(default_factory=Changes)

    @property
    def messages(self) -> list[Message]:
        return list(self.by_id.values())

    @property
    def bot_messages(self) -> list[Message]:
        """What the bot has posted here, service messages apart."""
        return [m for m in self.by_id.values() if m.by_bot and not m.service]

    @property
    def pinned(self) -> list[Message]:
        """The pinned messages, oldest first."""
        return [self.by_id[id] for id in sorted(self.pinned_ids) if id in self.by_id]

    def can_pin(self, user: User) -> bool:
        is_allowed = user.id in self.admins and user.id not in self.admins_who_cannot_pin
        return is_allowed or self.type == "private"

    def can_delete(self, user: User) -> bool:
        """Anyone's messages. Only a supergroup can withhold this right from an admin."""
        withheld = self.type == "supergroup" and user.id in self.admins_who_cannot_delete
        return (user.id in self.admins and not withheld) or self.type == "private"

    async def changed(self) -> None:
        """Wait until a message here is next posted, edited or deleted."""
        await self.changes.next()

    async def until(
        self,
        predicate: Callable[[], T | None],
        timeout: float | None = DEFAULT_TIMEOUT,  # noqa: ASYNC109
    ) -> T:
        """Like `Sandbox.until`, but woken by this chat alone."""
        return await self.changes.until(predicate, timeout)

    def __repr__(self) -> str:
        return f"<Chat {self.id} {self.title!r}>"
