"""Message entities, and the ones Telegram finds by itself in plain text."""

import re
from typing import NamedTuple

# Telegram knows a list of top-level domains. Taking any word for one errs towards finding a link.
_HOST = r"(?:[^\W_][\w-]{0,62}\.){1,8}(?:[a-zA-Z]{2,24}|рф|рус)(?!\w)"
_TAIL = r"[^\s<>\"«»]*[^\s<>\"«».,:;!?')]"
_AUTOMATIC = re.compile(
    rf"(?P<email>(?<![\w./+-])[\w.+-]{{1,64}}@{_HOST})"
    rf"|(?P<url>\b(?i:https?|tg)://{_TAIL}|(?<![\w@-]){_HOST}(?::\d+)?(?:/{_TAIL})?)"
    r"|(?P<bot_command>(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>]))"
    r"|(?P<mention>(?<!\w)@[A-Za-z0-9_]{3,32}(?!\w))"
    r"|(?P<hashtag>(?<!\w)#\d*[^\W\d]\w*)"
    r"|(?P<cashtag>(?<![\w$])\$[A-Z]{1,8}(?![\w$]))"
)
_MAY_HAVE_ONE = re.compile(r"[/@#$]|\.[^\W\d]")
_NO_LINKS_INSIDE = {"code", "pre", "text_link", "text_mention", "date_time", "custom_emoji"}


class Entity(NamedTuple):
    """`offset` and `length` are in UTF-16 units; `text` is the part they cover."""

    type: str
    offset: int
    length: int
    text: str
    url: str | None = None
    user_id: int | None = None
    unix_time: int | None = None
    date_time_format: str | None = None


def utf16_length(text: str) -> int:
    # Less the byte-order mark. "utf-16-le" has none, but lacks this codec's fast path.
    return len(text.encode("utf-16")) // 2 - 1


def with_automatic(text: str, marked: list[Entity]) -> tuple[Entity, ...]:
    """Add commands, mentions, tags and links, except inside code or another link."""
    entities = list(marked)
    if _MAY_HAVE_ONE.search(text):
        skipped = [(e.offset, e.offset + e.length) for e in marked if e.type in _NO_LINKS_INSIDE]
        for match in _AUTOMATIC.finditer(text):
            offset, length = utf16_length(text[: match.start()]), utf16_length(match[0])
            if not any(start < offset + length and offset < end for start, end in skipped):
                entities.append(Entity(str(match.lastgroup), offset, length, match[0]))
    return tuple(sorted(entities, key=lambda entity: (entity.offset, -entity.length)))
