"""New messages, and answers to taps."""

from bot.sandbox.calls import Params
from bot.sandbox.entities import utf16_length
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.keyboards import parse_keyboard
from bot.sandbox.methods.access import check_rights, find_chat
from bot.sandbox.methods.content import read_caption, read_photo, read_text
from bot.sandbox.model import Chat, Content, Message, User
from bot.sandbox.photos import Photo
from bot.sandbox.state import State
from bot.sandbox.taps import Answer

MAX_ANSWER = 200
MAX_NOTIFIED = 5


def send_message(state: State, params: Params) -> Json:
    return _send(state, params, read_text(state, params, "message is too long"), None)


def send_photo(state: State, params: Params) -> Json:
    caption = read_caption(state, params, "message caption is too long")
    return _send(state, params, caption, read_photo(state, params, "photo"))


def answer_callback_query(state: State, params: Params) -> bool:
    tap = state.open_taps.get(params.text("callback_query_id"))
    if tap is None or tap.expires < state.now():
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.text("text"), params.text("url")
    if utf16_length(text) > MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and not url.removeprefix("https://").startswith(f"t.me/{state.username}?start"):
        raise bad_request("URL_INVALID")
    del state.open_taps[tap.id]
    tap.record_answer(Answer(text, params.flag("show_alert"), url or None))
    return True


def _send(state: State, params: Params, content: Content, photo: Photo | None) -> Json:
    markup = params.object("reply_markup")
    buttons = parse_keyboard(markup)
    chat = find_chat(state, params)
    reply_to = _reply_target(chat, params)
    thread = _thread(chat, params, reply_to)
    check_rights(chat, photo=photo is not None)
    message = state.post(
        chat,
        state.bot,
        content,
        picture=photo,
        buttons=buttons,
        thread=thread,
        reply_to=reply_to,
        editable=not markup.keys() & {"force_reply", "keyboard", "remove_keyboard"},
        force_reply=bool(markup.get("force_reply")),
        selective=bool(markup.get("selective")),
        placeholder=str(markup.get("input_field_placeholder", "")),
        silent=params.flag("disable_notification"),
        notified=_notified(chat, content),
    )
    chat.other_bot_posted_last = False
    return state.wire(message)


def _notified(chat: Chat, content: Content) -> tuple[User, ...]:
    mentions = [entity for entity in content.entities if entity.type in ("mention", "text_mention")]
    members = chat.members.values()
    return tuple(
        u for entity in mentions[:MAX_NOTIFIED] for u in members if u.is_mentioned_by(entity)
    )


def _reply_target(chat: Chat, params: Params) -> Message | None:
    if "reply_parameters" in params.values:
        params = Params.of(params.object("reply_parameters"))
        message_id = params.integer("message_id")
    else:
        message_id = params.integer("reply_to_message_id")
    target = chat.by_id.get(message_id)
    if message_id and not target and not params.flag("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return target


def _thread(chat: Chat, params: Params, reply_to: Message | None) -> int | None:
    if not chat.forum:
        return None
    thread = params.integer("message_thread_id") or (reply_to.thread if reply_to else None)
    if thread and thread not in chat.topics:
        raise bad_request("message thread not found")
    if thread in chat.closed_topics:
        raise bad_request("TOPIC_CLOSED")
    return thread
