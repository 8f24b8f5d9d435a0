"""Changing and deleting messages."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.methods.access import check_rights, find_chat
from bot.sandbox.methods.content import read_caption, read_photo, read_text
from bot.sandbox.model import Content, Message
from bot.sandbox.photos import Photo
from bot.sandbox.state import State

DELETE_WITHIN = 48 * 60 * 60
MAX_DELETED = 100


def edit_text(state: State, params: Params) -> Json:
    content = read_text(state, params, "MESSAGE_TOO_LONG")
    message = _editable(state, params)
    if message.picture:
        raise bad_request("there is no text in the message to edit")
    return _change(state, params, message, content, None)


def edit_caption(state: State, params: Params) -> Json:
    content = read_caption(state, params, "MEDIA_CAPTION_TOO_LONG")
    message = _editable(state, params)
    if not message.picture:
        raise bad_request("there is no caption in the message to edit")
    return _change(state, params, message, content, message.picture)


def edit_media(state: State, params: Params) -> Json:
    media = Params(Params.of(params.object("media")).values, params.files)
    if media.text("type") != "photo":
        raise bad_request("can't parse InputMedia: the sandbox takes photos only")
    content = read_caption(state, media, "MEDIA_CAPTION_TOO_LONG")
    photo = read_photo(state, media, "media")
    message = _editable(state, params, "message media can't be edited")
    check_rights(message.chat, photo=True)
    return _change(state, params, message, content, photo)


def edit_reply_markup(state: State, params: Params) -> Json:
    message = _editable(state, params)
    return _change(state, params, message, message.content, message.picture)


def delete_message(state: State, params: Params) -> bool:
    message = find_chat(state, params).by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to delete not found")
    _delete(state, [message])
    return True


def delete_messages(state: State, params: Params) -> bool:
    ids = params.array("message_ids")
    if not ids or not all(isinstance(id, int) for id in ids):
        raise bad_request("message identifiers are not specified")
    if len(ids) > MAX_DELETED:
        raise bad_request("too many message identifiers specified")
    chat = find_chat(state, params)
    _delete(state, [chat.by_id[id] for id in set(ids) if id in chat.by_id])
    return True


def _delete(state: State, messages: list[Message]) -> None:
    for message in messages:
        chat = message.chat
        # In a supergroup, not even the notice of its own pin counts as the bot's.
        own = message.sender is state.bot and not (message.service and chat.type == "supergroup")
        too_old = state.now() - message.date > DELETE_WITHIN
        opens_topic = message.id in chat.topics
        if too_old or opens_topic or not (own or chat.can_delete(state.bot)):
            raise bad_request("message can't be deleted")
    for message in messages:
        state.delete(message)


def _editable(state: State, params: Params, refusal: str = "message can't be edited") -> Message:
    chat = find_chat(state, params, editing=True)
    message = chat.by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to edit not found")
    if message.sender is not state.bot or not message.editable or chat.migrated_to:
        raise bad_request(refusal)
    check_rights(chat, photo=False)
    return message


def _change(
    state: State, params: Params, message: Message, content: Content, photo: Photo | None
) -> Json:
    buttons = parse_keyboard(params.object("reply_markup"))
    if (content, photo, buttons) == (message.content, message.picture, message.buttons):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    message.content, message.picture, message.buttons = content, photo, buttons
    state.mark_edited(message)
    return state.wire(message)
