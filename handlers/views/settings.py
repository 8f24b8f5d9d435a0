"""The settings menu. A group has too many for one screen, so each has a page."""

from games.sessions.players.chat_settings import Menu, Value
from handlers.buttons import Row, Setting, SettingsPage, in_rows
from handlers.text.markup import Html, lines, paragraphs
from handlers.text.translator import Translator, translator
from handlers.views.screen import Screen

OVERVIEW = "all"
_ROW_WIDTHS = {"language": 2, "ante": 2, "turn_seconds": 4, "max_ante": 2, "circles": 2}


def value_name(value: Value) -> str:
    """How a button's data spells it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return "auto" if value is None else str(value)


def screen(menu: Menu, page: str = OVERVIEW) -> Screen:
    tr = translator(menu.language)
    if menu.private:
        rows = [row for name in menu.choices for row in _choices(tr, menu, name)]
        told, note = [*menu.choices], tr("settings.note_private")
    elif page in menu.choices:
        back = SettingsPage(OVERVIEW, tr.language).button(tr.plain("button.back"))
        rows = [*_choices(tr, menu, page), [back]]
        told, note = [page], tr("settings.note_page")
    else:
        pages = [
            SettingsPage(name, tr.language).button(tr.plain(f"settings.{name}.page"))
            for name in menu.choices
        ]
        rows, told, note = in_rows(pages, 2), [*menu.choices], tr("settings.note_group")
    values = lines(tr("settings.title"), *(_line(tr, menu, name) for name in told))
    return Screen(paragraphs(values, note), rows)


def _line(tr: Translator, menu: Menu, name: str) -> Html:
    line = tr(f"settings.{name}.line", value=_label(tr, name, menu.current[name]))
    if name == "ante" and menu.table_ante:
        return lines(line, tr("settings.table_ante", ante=menu.table_ante))
    return line


def _choices(tr: Translator, menu: Menu, name: str) -> list[Row]:
    choices = [
        Setting(name, value_name(value), tr.language).ticked(
            _button(tr, name, value), value == menu.current[name]
        )
        for value in menu.choices[name]
    ]
    return in_rows(choices, _ROW_WIDTHS.get(name, 3))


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
