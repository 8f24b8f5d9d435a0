"""The steps of a run, and what must hold after each."""

import asyncio
import logging
from math import inf
from random import Random
from unittest.mock import patch

from bot import app, timers
from tests.support.checks import assert_none
from tests.support.shell import rows
from tests.whole_bot.all_features import whims
from tests.whole_bot.all_features.cards import Cards
from tests.whole_bot.all_features.company import Company, Place
from tests.whole_bot.all_features.witness import buttons_of, links_in

MINUTE, HOUR, DAY = 60, 3600, 86400
ANSWER_WITHIN = 60  # seconds, with flood limits and backoffs
AUDIT_EVERY = 25  # steps
_MOST_TABLES = """SELECT max(tables) FROM (
    SELECT count(*) AS tables FROM displays JOIN sessions ON id = session
    WHERE displays.open AND sessions.chat = 0 GROUP BY displays.chat)"""


class Walk:
    def __init__(self, casino, settings, seed, caplog):
        self.casino, self.box, self._caplog = casino, casino.box, caplog
        self.random, self.steps = Random(seed), []
        self.company = Company(casino, self.random, self._note)
        self._settings = settings | {"owner_ids": {self.company.owner.id}}
        self._cards, self._began = Cards(casino.path), casino.clock.now()
        self._audited = self.restarts = self.upgrades = self.most_tables = 0

    async def begin(self):
        """The cards in the rules, which are read before any deal, are nobody's."""
        await self._start()
        reader, place, read = self.company.admin, self.company.privates[0], set()
        self.company.command(reader, place, "/rules")
        await self.casino.wait(2)
        page = place.messages[-1]
        while unread := [b for b in buttons_of(page) if b.data and b.data not in read]:
            read.add(unread[0].data)
            self.company.tap(reader, page, unread[0])
            await self.casino.wait(2)
        self._cards.allow(self.box.sights)
        self.box.spoil()

    async def play(self, game, steps):
        """Someone proposes a game, and most of what follows happens around it."""
        await self._lift_bans()
        places = await self._propose(game)
        for _ in range(steps):
            whim = self.random.random()
            if whim < 0.62:
                self.company.play_on(places)
            elif whim < 0.95:
                self._do_anything(places)
            else:
                await self._upset(places)
            await self._look(patient=self.random.random() < 0.85)
        if self.random.random() < 0.3:
            await self._jump()

    async def go_home(self):
        """Shared games are left to end by themselves. One played alone would wait for ever.

        It is ended last, as a typed word might otherwise be meant for a table of friends.
        """
        self.box.faults.clear()
        await self._lift_bans()
        await self._await_answers()
        await self._let_timers_run_out()
        for place in self.company.privates:
            # /yurdon brings the one against computers to the bottom, where the others mean it.
            for text in ("/yurdon", "/leave", "/leave", "/close", "/close", "/bura", "/pass"):
                self.company.command(self.company.someone(place), place, text)
                await self._look()
                await self.casino.wait(1)
        await self._let_timers_run_out()
        await self._tap_lost_messages()

    async def _let_timers_run_out(self):
        for leap in (*[2 * MINUTE] * 10, *[20 * MINUTE] * 20, *[DAY] * 200):
            if not rows(self.casino.path, "SELECT 1 FROM sessions WHERE open AND timer NOT NULL"):
                break
            await self._let_pass(leap)
        await self.casino.skip(2 * MINUTE)

    async def _propose(self, game):
        """Returns the places in which it is played."""
        company, group = self.company, self.random.choice(self.company.groups)
        private = self.random.choice(company.privates)
        if game == "night":
            return await self._hold_night(group)
        command, _, where = game.partition(" in ")
        place = private if where == "private" else group
        host = company.someone(place) if place is private else company.admin
        await self._clear(host, place)
        await self._command(host, place, f"/{command}")
        if not command.startswith("friend"):
            return [place]
        await self.casino.wait(2)
        others = [each for each in company.privates if each is not private]
        guests = self.random.sample(others, self.random.choice([1, 1, 2, 3]))
        for link in [link for message in place.messages for link in links_in(message)][-1:]:
            for guest in guests:
                await self._clear(company.someone(guest), guest)
                company.follow(company.someone(guest), link)
                await self._look()
        await self._dawdle(places := [private, *guests])
        return places

    async def _dawdle(self, places):
        """Friends begin a hand, and let a turn's time run out."""
        for _ in range(6):
            self.company.play_on(places)
            await self._look()
        await self._await_answers()
        self._note("70 s pass")
        await self.casino.skip(70)

    async def _hold_night(self, place):
        await self._clear(self.company.admin, place)
        await self._command(self.company.admin, place, whims.night_at(self.box.now() + 4 * MINUTE))
        await self._await_answers()
        for message in place.now.with_buttons[-1:]:
            for button in buttons_of(message):
                if str(button.data).startswith("night:book:"):
                    self.company.tap(self.company.admin, message, button)
        await self._look()
        for _ in range(10):
            self.company.play_on([place])
            await self._look()
        await self._let_pass(4 * MINUTE)
        return [place]

    async def _clear(self, host, place):
        """Or else the new game meets whatever is going on there."""
        if place.now.with_buttons and self.random.random() < 0.6:
            for _ in range(2):
                await self._command(host, place, "/close")

    def _do_anything(self, places):
        company = self.company
        weights = {
            company.send_any_command: 6,
            company.tap_anything: 5,
            company.talk: 4,
            company.tap_remembered: 2,
            company.follow_any_link: 1,
        }
        [act] = self.random.choices(list(weights), list(weights.values()))
        act(self.random.choice(places) if self.random.random() < 0.6 else company.anywhere())

    async def _upset(self, places):
        weights = {self._look_away: 4, self._restart: 3, self._upgrade: 2}
        [upset] = self.random.choices(list(weights), list(weights.values()))
        await upset(places)

    async def _look_away(self, places):
        await self._await_answers()
        self._note(f"{(seconds := self.random.choice([8, 24, 70]))} s pass")
        await self.casino.skip(seconds)

    async def _restart(self, places):
        """Whatever is still owed is answered afterwards, as is what was sent meanwhile."""
        down_for = self.random.choice([0, 0, 2, 100, 2 * HOUR])
        if down_for > 2:  # Telegram would not take the answer to a tap
            await self._await_answers()
        self._note(f"The bot restarts, after {down_for} s")
        self.box.faults.clear()  # which lets the delayed calls land
        await self.casino.settle()
        with patch.object(app, "FINISH_SECONDS", 0):  # they are real, and the clock stands still
            await self.casino.stop()
        self.box.spoil()
        self.casino.clock.jump(down_for)
        self._do_anything(places)
        await self._start()
        self.restarts += 1

    async def _upgrade(self, places):
        """If it can be, the group in which they are playing."""
        basic = [p for p in (*places, *self.company.groups) if p.now.chat.type == "group"]
        order = {name: self.random.random() < 0.5 for name in ("new_first", "joined_first")}
        self.company.play_on(places)
        self._note(f"{basic[0].chat} becomes a supergroup, {order}")
        self.box.migrate(basic[0].chat, **order)
        self.company.found_group()
        self.upgrades += 1

    async def _lift_bans(self):
        owner = self.company.owner
        for (banned,) in rows(self.casino.path, "SELECT chat FROM bans"):
            await self._command(owner, Place(self.box.private(owner)), f"/unban {banned}")

    async def _jump(self):
        await self._await_answers()
        seconds = self.random.choice([5 * MINUTE, 40 * MINUTE, 3 * HOUR, DAY, 7 * DAY])
        if self.random.random() < 0.6:
            await self._let_pass(seconds)
        else:
            self._note(f"The bot's machine sleeps for {seconds} s")
            self.casino.clock.jump(seconds)
        await self._look()

    async def _let_pass(self, seconds):
        """In one leap, which the timers are kept from taking for an outage."""
        self._note(f"{seconds} s pass")
        with patch.object(timers, "OUTAGE_SECONDS", inf):
            self.casino.clock.jump(seconds)
            await self.casino.skip(12)
        self._check()

    async def _tap_lost_messages(self):
        """A bot cannot list a chat, so only a tap can tell it of a message whose id it missed."""
        for place in self.company.groups + self.company.privates:
            for message in filter(self.box.is_unknown_to_bot, place.now.with_buttons):
                for button in moves_on(message)[:1]:
                    self.company.tap(self.company.someone(place), message, button)
                    await self._look()
                    await self.casino.skip(40)

    async def _start(self):
        """A fault in the bot's first calls has it wait on the clock."""
        before = len(self.box.calls)
        starting = asyncio.create_task(self.casino.start(**self._settings))
        while not (await asyncio.wait([starting], timeout=0.05))[0]:
            calls = [call for call in list(self.box.calls)[before:] if not call.chat_id]
            if calls and calls[-1].injected and not self.casino.app.started.is_set():
                self.casino.clock.jump(min(4, self.casino.clock.until_next_alarm()))
        await starting

    async def _command(self, person, place, text):
        self.company.command(person, place, text)
        await self._look()

    async def _look(self, patient=True):
        """People mostly wait for an answer, so that a later one cannot pass for it."""
        await self.casino.settle()
        if patient:
            await self._await_answers()
            self.casino.clock.jump(self.random.choice([0.3, 1, 1, 2, 4]))
            await self.casino.settle()
        self._check()

    async def _await_answers(self):
        for _ in range(2 * ANSWER_WITHIN):
            await self.casino.settle()
            if not self.box.unanswered():
                return
            self.casino.clock.jump(0.5)
        assert_none({"errors": self._errors, "taps and commands unanswered": self.box.unanswered})

    def _check(self):
        [(tables,)] = rows(self.casino.path, _MOST_TABLES)
        self.most_tables = max(self.most_tables, tables or 0)
        sights, self.box.sights = self.box.sights, []
        checks = {"errors": self._errors, "hidden cards shown": lambda: self._cards.leaks(sights)}
        if len(self.steps) >= self._audited + AUDIT_EVERY:
            self._audited, checks["faults in the audit"] = len(self.steps), self.casino.faults
        assert_none(checks)

    def _errors(self):
        errors = (record for record in self._caplog.records if record.levelno >= logging.ERROR)
        return map(logging.Formatter().format, errors)

    def _note(self, step):
        self.steps.append(f"{self.box.now() - self._began:9.1f} {step}")


def moves_on(message):
    return [
        b for b in buttons_of(message) if str(b.data).startswith(("move:", "choice:", "rlead:"))
    ]
