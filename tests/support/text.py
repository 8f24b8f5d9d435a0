"""Finding a catalogue's message in a chat, so that rewording it breaks no test."""

import html
import re
from string import Formatter

from handlers.text.translator import translator

_MANY_LINES = {"costs", "examples", "rows", "pairs"}  # every other value keeps to its line


class _Blank:
    """Stands for a value that was left out, and marks its place."""

    def __init__(self, name):
        self._name = name

    def __format__(self, spec):
        return f"\0{spec if '|' in spec else self._name}\0"


def says(shown, key, language="en", /, **values):
    """A match if the message, answer or text holds that catalogue entry, and otherwise None.

    Values left out match anything, and can be read from the match: `says(...)["name"]`.
    Values that the entry does not use are an error.
    """
    return re.search(pattern(key, language, **values), _text(shown))


def says_each(shown, key, language="en", /, **values):
    """Like `says`, but every match."""
    return list(re.finditer(pattern(key, language, **values), _text(shown)))


def label(key, language="en", /, **values):
    """The text of a button, or of an entry with no markup that goes inside another."""
    return translator(language).plain(key, **values)


def pattern(key, language="en", /, **values):
    tr = translator(language)
    names = {name for _, name, _, _ in Formatter().parse(tr.messages[key]) if name}
    assert values.keys() <= names, f"{key} has other values"
    marked = tr(key, **{name: _Blank(name) for name in names} | values)
    text = html.unescape(re.sub("<[^>]*>", "", marked))
    parts, named = [], set()
    for index, piece in enumerate(text.split("\0")):
        if index % 2 == 0:
            parts.append(_literal(piece))
        elif "|" in piece:
            parts.append(f"(?:{'|'.join(map(_literal, piece.split('|')))})")
        else:
            anything = r"[\s\S]*" if piece in _MANY_LINES else ".*"
            parts.append(anything if piece in named else f"(?P<{piece}>{anything})")
            named.add(piece)
    return r"(?<!\w)" * text[:1].isalnum() + "".join(parts) + r"(?!\w)" * text[-1:].isalnum()


def _literal(text):
    """A number at either end must not be part of a longer one."""
    escaped = re.escape(text).replace("\\ ", "[ \xa0]")
    return r"(?<!\d)" * text[:1].isdigit() + escaped + r"(?!\d)" * text[-1:].isdigit()


def _text(shown):
    return getattr(shown, "text", shown) or ""
