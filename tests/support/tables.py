"""Short ways to change a group's settings and to play its hands."""

from tests.support.messages import is_running, player_to_act
from tests.support.text import label


async def choose(casino, admin, chat, key, **values):
    """Tap one button of /settings. The menu is then deleted, so that the table is newest."""
    menu = await settings_page(casino, admin, chat, key.partition(".")[0])
    await casino.tap(admin, menu, label(f"settings.{key}", **values))
    casino.box.delete(menu)


async def settings_page(casino, user, chat, name, language="en"):
    """A group's /settings, turned to one setting."""
    [menu] = await casino.say(user, chat, "/settings")
    await casino.tap(user, menu, label(f"settings.{name}.page", language))
    await casino.pause()
    return menu


async def match_to_the_end(casino, chat, most=60):
    """Bet ten and match it until the hand ends. Returns the text and buttons before each move."""
    seen = []
    while is_running(table := casino.live(chat)) and len(seen) < most:
        seen.append((table.text, table.labels))
        player = player_to_act(table)
        if "Match 10" in table.labels:
            await casino.tap(player, table, "Match 10")
        else:
            await casino.tap(player, table, "Bet 10")
    return seen


def calls(casino, *methods):
    return [call for call in casino.box.calls if call.method in methods]


def rung(casino, chat):
    """The text of each message that was sent to the chat with a sound, deleted since or not."""
    return [
        call.params.get("text") or call.params["caption"]
        for call in calls(casino, "sendMessage", "sendPhoto")
        if call.chat_id == chat.id and call.params.get("disable_notification") != "true"
    ]
