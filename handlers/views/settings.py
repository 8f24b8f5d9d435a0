"""The settings menu."""

from games.sessions.players.chat_settings import Menu, Value
from handlers.buttons import Setting, in_rows
from handlers.text.markup import lines, paragraphs
from handlers.text.translator import Translator, translator
from handlers.views.screen import Screen

_ROW_WIDTHS = {"ante": 2, "turn_seconds": 4, "max_ante": 2, "circles": 2}


def value_name(value: Value) -> str:
    """How a button's data spells it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return "auto" if value is None else str(value)


def screen(menu: Menu) -> Screen:
    tr, told, rows = translator(menu.language), [], []
    for name, values in menu.choices.items():
        current = menu.current[name]
        told.append(tr(f"settings.{name}.line", value=_label(tr, name, current)))
        row = [
            Setting(name, value_name(value), tr.language).ticked(
                _button(tr, name, value), value == current
            )
            for value in values
        ]
        rows += in_rows(row, _ROW_WIDTHS.get(name, 3))
    note = tr("settings.note_private" if menu.private else "settings.note_group")
    return Screen(paragraphs(tr("settings.title"), lines(*told), note), rows)


def _label(tr: Translator, name: str, value: Value) -> str:
    if isinstance(value, str):
        return translator(value).plain("language.name")
    if (key := f"settings.{name}.{value_name(value)}") in tr.messages:
        return tr.plain(key)
    assert value is not None
    return tr.plain(f"settings.{name}.value", value=value)


def _button(tr: Translator, name: str, value: Value) -> str:
    key = f"settings.{name}.button"
    return tr.plain(key, value=value) if value and key in tr.messages else _label(tr, name, value)
