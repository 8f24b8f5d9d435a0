"""People at their phones, who wait to see a button before they tap it."""

import re

from tests.process.owner import PATIENCE

CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♦♣]")


def live(chat):
    """The newest message with buttons."""
    return next((message for message in reversed(chat.bot_messages) if message.buttons), None)


class People:
    def __init__(self, box):
        self.box = box

    async def see(self, chat, words):
        """The live message, once it holds these words."""

        def showing():
            message = live(chat)
            return message if message and words in message.text else None

        return await self.box.until(showing, PATIENCE)

    async def tap(self, user, message, label):
        return (await self.box.tap(user, message, label).answered(PATIENCE)).text

    async def move(self, user, chat, label):
        table = await self.see(chat, f"Your turn, {user.first_name}.")
        assert await self.tap(user, table, label) == ""

    async def ask(self, user, text, words):
        """Write in private, and get the first new message that holds these words."""
        chat = self.box.private(user)
        said = self.box.say(user, chat, text)
        return await self.box.until(
            lambda: next(
                (m for m in chat.bot_messages if m.id > said.id and words in m.text), None
            ),
            PATIENCE,
        )

    async def chips(self, user):
        """Free and in play."""
        reply = await self.ask(user, "/balance", "In play")
        return tuple(map(int, re.findall(r"\d+", reply.text)[:2]))

    async def deal(self, chat, opener, *others):
        """Open a table and deal. Returns each player's cards, as My cards shows them."""
        self.box.say(opener, chat, "/yurdon")
        table = await self.see(chat, opener.first_name)
        for other in others:
            await self.tap(other, table, "Join")
        await self.tap(opener, table, "Deal")
        return await self.cards(chat, opener, *others)

    async def cards(self, chat, *users):
        table = await self.see(chat, "Your turn")
        return {user: CARD.findall(await self.tap(user, table, "My cards")) for user in users}

    async def bura(self, user, stakes="20"):
        return await self.ask(user, f"/bura {stakes}", "Trump:")

    async def fold(self, user):
        chat = self.box.private(user)
        assert await self.tap(user, await self.see(chat, "or fold"), "Fold") == ""
        return await self.see(chat, "You folded")
