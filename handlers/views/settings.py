"""The settings menu."""

from enum import IntEnum

from games.sessions.choices import TURN_SECONDS, Menu
from games.sessions.work import House
from handlers.buttons import Button, Verb, in_rows, ticked
from handlers.screen import Screen
from handlers.words import LANGUAGES, lines, paragraphs, words_in

AUTOMATIC = len(LANGUAGES)  # the choice after the last language


class Setting(IntEnum):
    LANGUAGE = 0
    PICTURES = 1
    ANTE = 2
    TURN_SECONDS = 3


def screen(menu: Menu, house: House, private: bool) -> Screen:
    words, style = words_in(menu.style.language), menu.style

    def choice(text: str, setting: Setting, value: int, chosen: bool) -> Button:
        return ticked(text, chosen, Verb.SET, setting, value)

    tongues = [*(words_in(code).plain("names.language") for code in LANGUAGES)]
    tongues.append(words.plain("settings.automatic"))
    tongue = LANGUAGES.index(menu.chosen.language) if menu.chosen.language else AUTOMATIC
    rows = [[choice(t, Setting.LANGUAGE, i, i == tongue) for i, t in enumerate(tongues)]]
    told = [words("settings.language", language=tongues[tongue])]
    if not private:
        antes = [
            choice(words.plain("button.ante", chips=ante), Setting.ANTE, ante, ante == menu.ante)
            for ante in menu.antes
        ]
        rows += [
            *in_rows(antes, 3),
            [
                choice(
                    words.plain("settings.seconds", seconds=seconds),
                    Setting.TURN_SECONDS,
                    seconds,
                    seconds == style.turn_seconds,
                )
                for seconds in TURN_SECONDS
            ],
        ]
        told.append(words("settings.table", ante=menu.ante, seconds=style.turn_seconds))
    if house.pictures:
        looks = (words.plain("settings.text_only"), words.plain("settings.pictures"))
        rows += [[choice(looks[on], Setting.PICTURES, on, on == style.pictures) for on in (1, 0)]]
        told.append(words("settings.look", look=looks[style.pictures]))
    note = words("settings.note_private" if private else "settings.note_group")
    return Screen(paragraphs(words("settings.title"), lines(*told), note), rows)
