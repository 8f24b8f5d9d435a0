"""Friends at one table, each playing from their own chat."""

import asyncio

from handlers import buttons
from tests.support.friends import payload
from tests.support.recording import OVER, offered
from tests.whole_bot.chaos.players import PAUSE, Table


class Friends:
    def __init__(self, crowd, users):
        self.people = [Friend(crowd, user, self) for user in users]
        self.chat, self.link = self.people[0].chat, None

    @property
    def over(self):
        return any(friend.shows("friends.closed") for friend in self.people)

    @property
    def screen(self):
        return [friend.screen for friend in self.people]

    async def play(self):
        await asyncio.gather(*(friend.play() for friend in self.people))


class Friend(Table):
    def __init__(self, crowd, user, company):
        super().__init__(crowd, crowd.box.private(user), [user], computers=0)
        self._company = company

    @property
    def over(self):
        return self._company.over

    async def act(self):
        if self.screen and "t.me" in self.screen.text:
            self._company.link = payload(self.screen)
        if self.turn and self.turn.step != OVER:
            return await super().act()
        await asyncio.sleep(self.random.uniform(0, PAUSE))
        if self.had_enough and self.screen and (self.turn or self.crowd.going_home):
            await self.close()
        elif deal := self.buttons(buttons.Deal):
            return await self.press(self.users[0], *deal)
        if self.screen is None or not self.buttons(buttons.Leave):
            await self._sit_down()
        return False

    async def _sit_down(self):
        """For the first time, or after two timeouts."""
        [user], company = self.users, self._company
        last = self.chat.bot_messages[-1] if self.chat.bot_messages else None
        if last and any(isinstance(data, buttons.JoinFriends) for data in offered(last)):
            self.crowd.tap(user, last, last.buttons[0][0])
        elif company.link and not self.over:
            self.crowd.say(user, self.chat, f"/start {company.link}")
        elif self is company.people[0] and not self.screen:
            self.crowd.say(user, self.chat, "/friend 20")
