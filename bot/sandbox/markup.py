"""Telegram's HTML dialect. The standard library's parser forgives what Telegram refuses."""

import re
from dataclasses import dataclass
from typing import Any

from bot.sandbox.entities import Entity, utf16_length
from bot.sandbox.errors import ApiError, bad_request

MAX_ENTITIES = 100

_TYPES = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["tg-spoiler", "span"], "spoiler"),
    "a": "text_link",
    "blockquote": "blockquote",
    "code": "code",
    "pre": "pre",
    "tg-time": "date_time",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#(\d{1,7})|#x([0-9a-fA-F]{1,6}));?")
_NAME = re.compile(r"[^\s>]*")
_ATTRIBUTE = re.compile(r"""\s*([^\s=>/"']+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([a-zA-Z0-9.-]+)))?""")
_CLOSE = re.compile(r"\s*>")
_USER_LINK = re.compile(r"tg://user\?id=(\d+)")
_LINK = re.compile(r"tg://\S+|(?:https?://)?[^\s/.:]+(?:\.[^\s/.]+)+(?:/\S*)?")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


@dataclass(slots=True)
class _Tag:
    name: str
    attributes: dict[str, str]
    start: int
    end: int = 0


def parse_html(source: str) -> tuple[str, list[Entity]]:
    """The text with its ends trimmed, and its formatting."""
    text, position = "", 0
    tags: list[_Tag] = []
    unclosed: list[_Tag] = []
    while (bracket := source.find("<", position)) >= 0:
        text += _unescape(source[position:bracket])
        if source.startswith("</", bracket):
            position = _read_end_tag(source, bracket, unclosed)
            unclosed.pop().end = len(text)
        else:
            name, attributes, position = _read_start_tag(source, bracket)
            tags.append(_Tag(name, attributes, len(text)))
            unclosed.append(tags[-1])
    if unclosed:
        raise _refusal(f'Can\'t find end tag corresponding to start tag "{unclosed[-1].name}"')
    text += _unescape(source[position:])
    margin = len(text) - len(text.lstrip())
    text = text.strip()
    entities = (_entity(tag, text, margin) for tag in tags)
    return text, [entity for entity in entities if entity][:MAX_ENTITIES]


def _read_start_tag(source: str, bracket: int) -> tuple[str, dict[str, str], int]:
    name, position = _read_name(source, bracket + 1)
    if position == len(source):
        raise _refusal(f"Unclosed start tag {_at(source, bracket)}")
    if name not in _TYPES:
        raise _refusal(f'Unsupported start tag "{name}" {_at(source, bracket)}')
    attributes = {}
    while not (close := _CLOSE.match(source, position)):
        if not (match := _ATTRIBUTE.match(source, position)):
            raise _refusal(f'Unclosed start tag "{name}" {_at(source, bracket)}')
        attributes[match[1]] = _unescape(match[2] or match[3] or match[4] or "")
        position = match.end()
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _refusal(f'Tag "span" must have class "tg-spoiler" {_at(source, bracket)}')
    if name == "tg-time" and not _TIME_FORMAT.fullmatch(attributes.get("format", "")):
        raise _refusal("Invalid date format used")
    return name, attributes, close.end()


def _read_end_tag(source: str, bracket: int, unclosed: list[_Tag]) -> int:
    if not unclosed:
        raise _refusal(f"Unexpected end tag {_at(source, bracket)}")
    name, position = _read_name(source, bracket + 2)
    if not (close := _CLOSE.match(source, position)):
        raise _refusal(f"Unclosed end tag {_at(source, bracket)}")
    if name and name != unclosed[-1].name:
        raise _refusal(
            f"Unmatched end tag {_at(source, bracket)}, "
            f'expected "</{unclosed[-1].name}>", found "</{name}>"'
        )
    return close.end()


def _read_name(source: str, position: int) -> tuple[str, int]:
    match = _NAME.match(source, position)
    assert match, "the pattern also matches nothing"
    return match[0].lower(), match.end()


def _entity(tag: _Tag, text: str, margin: int) -> Entity | None:
    """Empty tags and unusable links or times leave plain text, with no error."""
    start, end = max(tag.start - margin, 0), max(tag.end - margin, 0)
    if not (covered := text[start:end]):
        return None
    kind = _TYPES[tag.name]
    extra: dict[str, Any] = {}
    if kind == "text_link":
        url = tag.attributes.get("href") or covered
        if user := _USER_LINK.fullmatch(url):
            kind, extra = "text_mention", {"user_id": int(user[1])}
        elif _LINK.fullmatch(url):
            extra = {"url": url if "://" in url else f"http://{url}"}
        else:
            return None
    elif kind == "date_time":
        if not (unix := tag.attributes.get("unix", "")).isdecimal():
            return None
        extra = {"unix_time": int(unix), "date_time_format": tag.attributes.get("format")}
    elif kind == "blockquote" and "expandable" in tag.attributes:
        kind = "expandable_blockquote"
    return Entity(kind, utf16_length(text[:start]), utf16_length(covered), covered, **extra)


def _unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "&" in text else text


def _character(match: re.Match[str]) -> str:
    if match[1]:
        return _NAMED[match[1]]
    code = int(match[2]) if match[2] else int(match[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _refusal("Text contains invalid Unicode characters after decoding HTML entities")
    return chr(code) if 0 < code < 0x10FFFF else match[0]


def _at(source: str, position: int) -> str:
    return f"at byte offset {len(source[:position].encode())}"


def _refusal(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
