"""Changing and deleting messages."""

from bot.sandbox.calls import Params
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.methods.access import check_rights, find_chat
from bot.sandbox.methods.content import read_caption, read_photo, read_text
from bot.sandbox.model import Content, Message
from bot.sandbox.photos import Photo
from bot.sandbox.world import World

DELETE_WITHIN = 48 * 60 * 60
MAX_DELETED = 100


def edit_text(world: World, params: Params) -> Json:
    content = read_text(world, params, "MESSAGE_TOO_LONG")
    message = _editable(world, params)
    if message.picture:
        raise bad_request("there is no text in the message to edit")
    return _change(world, params, message, content, None)


def edit_caption(world: World, params: Params) -> Json:
    content = read_caption(world, params)
    message = _editable(world, params)
    if not message.picture:
        raise bad_request("there is no caption in the message to edit")
    return _change(world, params, message, content, message.picture)


def edit_media(world: World, params: Params) -> Json:
    media = Params(Params.of(params.object("media")).values, params.files)
    if media.text("type") != "photo":
        raise bad_request("can't parse InputMedia: the sandbox takes photos only")
    content, photo = read_caption(world, media), read_photo(world, media, "media")
    message = _editable(world, params, "message media can't be edited")
    check_rights(message.chat, photo=True)
    return _change(world, params, message, content, photo)


def edit_reply_markup(world: World, params: Params) -> Json:
    message = _editable(world, params)
    return _change(world, params, message, message.content, message.picture)


def delete_message(world: World, params: Params) -> bool:
    message = find_chat(world, params).by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to delete not found")
    _delete(world, [message])
    return True


def delete_messages(world: World, params: Params) -> bool:
    ids = params.array("message_ids")
    if not ids or not all(isinstance(id, int) for id in ids):
        raise bad_request("message identifiers are not specified")
    if len(ids) > MAX_DELETED:
        raise bad_request("too many message identifiers specified")
    chat = find_chat(world, params)
    _delete(world, [chat.by_id[id] for id in set(ids) if id in chat.by_id])
    return True


def _delete(world: World, messages: list[Message]) -> None:
    for message in messages:
        chat = message.chat
        allowed = message.sender is world.bot or chat.type == "private"
        too_old = world.now() - message.date > DELETE_WITHIN
        opens_topic = message.id in chat.topics
        if too_old or opens_topic or not (allowed or world.bot.id in chat.admins):
            raise bad_request("message can't be deleted")
    for message in messages:
        world.delete(message)


def _editable(world: World, params: Params, refusal: str = "message can't be edited") -> Message:
    chat = find_chat(world, params, editing=True)
    message = chat.by_id.get(params.integer("message_id"))
    if message is None:
        raise bad_request("message to edit not found")
    if message.sender is not world.bot or not message.editable or chat.migrated_to:
        raise bad_request(refusal)
    check_rights(chat, photo=False)
    return message


def _change(
    world: World, params: Params, message: Message, content: Content, photo: Photo | None
) -> Json:
    buttons = parse_keyboard(params.object("reply_markup"))
    if (content, photo, buttons) == (message.content, message.picture, message.buttons):
        raise bad_request(
            "message is not modified: specified new message content and reply markup are "
            "exactly the same as a current content and reply markup of the message"
        )
    message.content, message.picture, message.buttons = content, photo, buttons
    world.mark_edited(message)
    return world.wire(message)
