"""/settings and /forget."""

from typing import Any

from games.sessions import choices
from games.sessions.work import Refused
from handlers.buttons import Verb, button
from handlers.screen import Screen
from handlers.views import settings as view
from handlers.views.settings import AUTOMATIC, Setting
from handlers.visits import Answer, Command, Tap
from handlers.words import LANGUAGES


async def settings(command: Command) -> None:
    menu = await command.manager.look(choices.menu, command.place, command.person.language)
    command.say(view.screen(menu, command.manager.house, command.place.private))


async def tap_set(tap: Tap, setting: int, value: int) -> Answer:
    change = _change(setting, value)
    if not await tap.is_admin():
        raise Refused("not_admin")
    menu = await tap.manager.once(tap.key, choices.choose, tap.place, tap.person.language, change)
    tap.turn_page(view.screen(menu, tap.manager.house, tap.place.private))
    return await tap.answer("settings.saved")


async def forget(command: Command) -> None:
    words = await command.words()
    yes = button(words.plain("button.forget"), Verb.FORGET, True, colour="danger")
    no = button(words.plain("button.cancel"), Verb.FORGET, False)
    command.say(Screen(words("forget.ask", remains=words("forget.remains")), [[yes, no]]))


async def tap_forget(tap: Tap, confirmed: int) -> None:
    if confirmed:
        await tap.manager.once(tap.key, choices.forget, tap.person.id)
        await tap.manager.database.empty_log()
    words = await tap.words()
    done = "forget.soon" if tap.manager.database.log_needs_emptying else "forget.done"
    key = done if confirmed else "forget.cancelled"
    tap.turn_page(Screen(words(key, remains=words("forget.remains"))))


def _change(setting: int, value: int) -> dict[str, Any]:
    match setting:
        case Setting.LANGUAGE if value <= AUTOMATIC:
            return {"language": (*LANGUAGES, None)[value]}
        case Setting.PICTURES if value <= 1:
            return {"pictures": bool(value)}
        case Setting.ANTE:
            return {"ante": value}
        case Setting.TURN_SECONDS:
            return {"turn_seconds": value}
    raise Refused("unknown_button")
