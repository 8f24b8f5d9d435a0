"""People at their phones, who wait to see a button before they tap it."""

import re

from tests.support.messages import is_live, is_running, player_to_act
from tests.support.shell import PATIENCE
from tests.support.text import says

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")


def live(chat):
    """The newest message with buttons."""
    return next((message for message in reversed(chat.bot_messages) if is_live(message)), None)


class People:
    def __init__(self, box):
        self.box = box

    async def see(self, chat, key, **values):
        """The live message, once it holds that catalogue entry."""
        return await self.until(chat, lambda message: says(message, key, **values))

    async def see_turn(self, chat, user):
        return await self.until(chat, lambda message: player_to_act(message) is user)

    async def until(self, chat, wanted):
        """The live message, once it is as wanted."""

        def showing():
            message = live(chat)
            return message if message and wanted(message) else None

        return await self.box.until(showing, PATIENCE)

    async def tap(self, user, message, label):
        return (await self.box.tap(user, message, label).answered(PATIENCE)).text

    async def move(self, user, chat, label):
        table = await self.see_turn(chat, user)
        assert await self.tap(user, table, label) == ""

    async def ask(self, user, text, key):
        """Write in private, and get the first new message that holds that catalogue entry."""
        chat = self.box.private(user)
        said = self.box.say(user, chat, text)
        return await self.box.until(
            lambda: next((m for m in chat.bot_messages if m.id > said.id and says(m, key)), None),
            PATIENCE,
        )

    async def chips(self, user):
        """Free and in play."""
        reply = await self.ask(user, "/balance", "chips.balance")
        held = says(reply, "chips.held")
        return int(says(reply, "chips.balance")["free"]), int(held["in_play"]) if held else 0

    async def deal(self, chat, opener, *others):
        """Open a table and deal. Returns each player's cards, as My cards shows them."""
        self.box.say(opener, chat, "/yurdon")
        table = await self.until(chat, lambda message: opener.first_name in message.text)
        for other in others:
            await self.tap(other, table, "Join")
        await self.tap(opener, table, "Deal")
        return await self.cards(chat, opener, *others)

    async def cards(self, chat, *users):
        table = await self.until(chat, is_running)
        return {user: CARD.findall(await self.tap(user, table, "My cards")) for user in users}

    async def bura(self, user, stakes="20"):
        return await self.ask(user, f"/bura {stakes}", "bura.trump")

    async def fold(self, user):
        chat = self.box.private(user)
        assert await self.tap(user, await self.see(chat, "bura.choose"), "Fold") == ""
        return await self.see(chat, "trick.folded")
