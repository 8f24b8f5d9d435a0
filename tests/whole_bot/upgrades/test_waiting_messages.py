"""What schema 2 kept between a message and its answer, in the JSON that it wrote."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.released_databases.databases import CLUB, EVE, cast, restore


@pytest.fixture
async def upgrade(casino):
    await casino.stop()
    casino.path = casino.path.with_name("stored.db")
    restore(casino.path, 2)
    casino.box.start_ids_after(1000)
    people = cast(casino.box)

    async def upgrade(name, value):
        with closing(sqlite3.connect(casino.path)) as db, db:
            db.execute("INSERT INTO facts VALUES (?, ?)", (name, json.dumps(value)))
        await casino.start()
        return people

    return upgrade


async def test_replies_that_were_waiting_are_sent_with_their_buttons(casino, upgrade):
    keyboard = {"inline_keyboard": [[{"text": "Claim", "callback_data": "daily"}]]}
    reply = {"place": {"chat": CLUB, "thread": 0, "root": 0}, "person": EVE, "rings": False}
    reply |= {"name": "Eve", "quoting": None}
    replies = [
        reply | {"text": "<b>One</b>", "keyboard": None},
        reply | {"text": "Two", "keyboard": keyboard},
    ]
    people = await upgrade("unsent_replies", {"at": casino.clock.now(), "replies": replies})
    sent = [(message.html, message.labels) for message in people.club.bot_messages]
    assert sent[:2] == [("<b>One</b>", []), ("Two", ["Claim"])]


async def test_a_number_after_a_refused_amount_deals_no_hand(casino, upgrade):
    refused = {"command": "bura", "at": casino.clock.now(), "updates": [f"{EVE}:7"]}
    people = await upgrade(f"refused_amount:{EVE}", refused)
    answer = await casino.ask(people.eve, "20")
    assert "Fold" not in answer.labels
