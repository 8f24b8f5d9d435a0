"""A few people, who know only what their chats show."""

from typing import NamedTuple
from urllib.parse import parse_qs

from bot.sandbox.model import Chat
from handlers.commands import Command
from tests.support.play import registered
from tests.support.shell import rows
from tests.whole_bot.all_features import whims
from tests.whole_bot.all_features.witness import buttons_of, links_in

COMMANDS = sorted({command.name for command in registered(Command)})


class Place(NamedTuple):
    chat: Chat
    thread: int | None = None

    @property
    def now(self):
        """Where its people are, if it has become a supergroup."""
        return Place(self.chat.migrated_to) if self.chat.migrated_to else self

    @property
    def messages(self):
        return [message for message in self.chat.bot_messages if message.thread == self.thread]

    @property
    def with_buttons(self):
        return [m for m in self.messages if any(button.data for button in buttons_of(m))]


class Company:
    def __init__(self, casino, random, note):
        self._database, self._random, self._note = casino.path, random, note
        self.box = box = casino.box
        self.people = [
            box.user(name, language)
            for name, language in [("Ann", "en"), ("Борис", "ru"), ("Вера", "ru"), ("<Dan>", "en")]
        ]
        self.admin, self.owner = self.people[0], self.people[-1]
        forum = box.group("Forum", *self.people, admins=[self.admin], forum=True)
        box.promote(box.bot, forum)  # so it pins, and hears all talk
        self.groups = [Place(forum), Place(forum, box.open_topic(forum))]
        self.privates = [Place(box.private(person)) for person in self.people]
        self.found_group()

    def found_group(self):
        group = self.box.group(f"Club {len(self.groups) - 1}", *self.people, admins=[self.admin])
        self.groups.append(Place(group))

    def anywhere(self):
        return self._random.choice(self.groups + self.privates)

    def someone(self, place):
        return self.box.users.get(place.chat.id) or self._random.choice(self.people)

    def play_on(self, places):
        """Someone taps what moves a game on. Mostly it is the one whom the message names last."""
        newest = [message for place in places for message in place.now.with_buttons[-2:]]
        drawn = [(m, button) for m in newest for button in buttons_of(m) if button.data]
        if not drawn:
            return
        weights = [whims.EAGERNESS.get(button.data.partition(":")[0], 1) for _, button in drawn]
        [(message, button)] = self._random.choices(drawn, weights)
        person = self.someone(Place(message.chat))
        named = [entity.user_id for entity in message.entities if entity.user_id]
        if message.chat.type != "private" and self._random.random() < 0.8:
            if button.data.startswith("move:") and named:
                person = self.box.users[named[-1]]
            elif button.data.startswith(("start:", "night:")):
                person = self.admin
        self.tap(person, message, button)

    def tap_anything(self, place):
        """Even in a group that has since become a supergroup."""
        place = self._random.choice([place, place.now])
        if messages := place.with_buttons:
            message = self._random.choice(messages[-self._random.choice([1, 3, 100]) :])
            button = self._random.choice([each for each in buttons_of(message) if each.data])
            self.tap(self.someone(place), message, button)

    def tap_remembered(self, place):
        """From a phone that has yet to catch up: the button may be gone, and its message too."""
        seen = [each for each in self.box.drawn if each[0].chat in (place.chat, place.now.chat)]
        if seen:
            message, button = self._random.choice(seen[-self._random.choice([20, 1000]) :])
            self.tap(self.someone(place), message, button)

    def send_any_command(self, place):
        name = self._random.choice(COMMANDS)
        text = f"/{name} {whims.argument(self._random, name, self.people)}"
        self.command(self.someone(place), place, text, self._maybe_quoted(place, 0.15))

    def talk(self, place):
        text = self._random.choice(whims.TALK)
        self.say(self.someone(place), place, text, self._maybe_quoted(place, 0.7))

    def follow_any_link(self, place):
        """Links get passed around, so it need not be someone from that chat."""
        if links := [link for message in place.now.messages for link in links_in(message)]:
            self.follow(self._random.choice(self.people), self._random.choice(links))

    def follow(self, person, link):
        query = parse_qs(link.partition("?")[2], keep_blank_values=True)
        if "start" in query:
            self.command(person, Place(self.box.private(person)), f"/start {query['start'][0]}")
            return
        group = self._random.choice(self.groups).now.chat
        rights = query.get("admin", [""])[0] if person is self.admin else ""
        self._note(f"{person.first_name} follows {link} to {group}")
        self._expect_answer(self.box.add_by_link(person, group, *query["startgroup"], admin=rights))

    def tap(self, person, message, button):
        where = f"message {message.id} in {message.chat}"
        self._note(f"{person.first_name} taps {button.text!r} ({button.data}) on {where}")
        for _ in range(2 if self._random.random() < 0.1 else 1):
            self.box.tap_data(person, message, button.data)

    def command(self, person, place, text, quoted=None):
        """In a group, one that is not in the menu could be another bot's unless it names ours."""
        chat, (name, _, argument) = place.now.chat, text.partition(" ")
        listed = [f"/{entry['command']}" for entry in self.box.menu(person, chat)]
        if chat.type != "private" and (name not in listed or self._random.random() < 0.3):
            text = f"{name}@{self.box.username} {argument}"
        self._expect_answer(self.say(person, place, text, quoted))

    def say(self, person, place, text, quoted=None):
        chat, thread = place.now
        to = f", to message {quoted.id}" if quoted else ""
        self._note(f"{person.first_name} says {text!r} in {chat}, topic {thread}{to}")
        return self.box.say(person, chat, text, quoted, thread)

    def _expect_answer(self, said):
        """Someone who is banned is told so only now and then."""
        if not rows(self._database, f"SELECT 1 FROM bans WHERE chat = {said.sender.id}"):
            self.box.commands.append(said)

    def _maybe_quoted(self, place, chance):
        recent = place.now.messages[-3:]
        return self._random.choice(recent) if recent and self._random.random() < chance else None
