"""Friends, each playing from their own chat."""

import asyncio

from games.sessions.yurdon.friends import LINK
from handlers import buttons
from tests.support.friends import payload
from tests.support.recording import OVER, Turn, offered
from tests.support.text import says
from tests.whole_bot.chaos.players import PAUSE, Table


class Friends:
    """At one table. The first of them opens it."""

    def __init__(self, crowd, users, ante=20, busy_host=False):
        self.people = [Friend(crowd, u, self, busy_host and u is users[0]) for u in users]
        self.chat, self.ante, self.link, self.session = self.people[0].chat, ante, None, None

    @property
    def over(self):
        return any(friend.sees(buttons.Rematch) for friend in self.people)

    @property
    def screen(self):
        return [friend.screen for friend in self.people]

    async def play(self):
        await asyncio.gather(*(friend.play() for friend in self.people))

    def find_link(self):
        for message in () if self.link else self.chat.bot_messages:
            if "t.me" in message.text and says(message, "table.title", ante=self.ante):
                self.link = payload(message)
                self.session = int(LINK.fullmatch(self.link)[1])


class SeveralTables:
    """One person, with a table for each of the others."""

    def __init__(self, crowd, users):
        host, *guests = users
        self.tables = [Friends(crowd, [host, g], ante, True) for ante, g in enumerate(guests, 2)]
        self.chat = self.tables[0].chat

    @property
    def over(self):
        return all(table.over for table in self.tables)

    @property
    def screen(self):
        return [table.screen for table in self.tables]

    async def play(self):
        await asyncio.gather(*(table.play() for table in self.tables))


class Friend(Table):
    def __init__(self, crowd, user, company, busy):
        super().__init__(crowd, crowd.box.private(user), [user], computers=0)
        self._company, self._busy = company, busy

    @property
    def over(self):
        return self._company.over

    @property
    def screen(self):
        if not self._busy:
            return super().screen
        return self.sees(buttons.Leave | buttons.Join | buttons.ComeBack)

    def sees(self, kind):
        """The newest message with such a button of this table's."""
        for message in reversed(self.chat.bot_messages):
            drawn = (data for data in offered(message) if isinstance(data, kind))
            if any(data.session == self._company.session for data in drawn):
                return message
        return None

    async def act(self):
        self._company.find_link()
        if self.turn and self.turn.step != OVER:
            return await super().act()
        await asyncio.sleep(self.random.uniform(0, PAUSE))
        if skip := self.buttons(buttons.Skip):
            late = buttons.parse(skip[0].data)
            self.crowd.skipped_at[Turn(late.session, late.hand, late.step)] = self.box.now()
            return await self.press(self.users[0], *skip)
        if self.had_enough and self.screen and (self.turn or self.crowd.going_home):
            await self.close()
        elif deal := self.buttons(buttons.Deal):
            return await self.press(self.users[0], *deal)
        if self.screen is None or not self.buttons(buttons.Leave):
            await self._sit_down()
        return False

    async def close(self):
        self.crowd.say(self.users[0], self.chat, "/close", self.screen if self._busy else None)

    async def _move(self):
        """With several tables they tap, as a bet that is typed again may be taken for another's."""
        if not self._busy:
            return await super()._move()
        self.crowd.counts["moves at several tables"] += 1
        return await self.press(self.users[0], self.choose())

    async def _sit_down(self):
        """For the first time, or after two timeouts."""
        [user], company = self.users, self._company
        if invitation := self.sees(buttons.JoinFriends):
            self.crowd.tap(user, invitation, invitation.buttons[0][0])
        elif company.link and not self.over:
            self.crowd.say(user, self.chat, f"/start {company.link}")
        elif self is company.people[0] and not (self.screen or company.link):
            self.crowd.say(user, self.chat, f"/friend {company.ante}")
