import re
import shutil
from pathlib import Path

import pytest

from bot.failure import Failure
from bot.settings import Settings, load

EXAMPLE = Path(__file__).parents[3] / ".env.example"


async def test_with_no_token_the_bot_says_where_to_get_one_and_makes_no_file(owner):
    complaint = (await owner.command("run", BOT_TOKEN=None)).complaint
    assert "BOT_TOKEN" in complaint
    assert "@BotFather" in complaint
    assert owner.files() == {}


async def test_a_token_pasted_with_something_around_it_is_not_echoed(owner, box):
    complaint = (await owner.command("run", BOT_TOKEN=f"<{box.token}>")).complaint
    assert "BOT_TOKEN" in complaint
    assert box.token.partition(":")[2] not in complaint


async def test_a_database_path_that_cannot_be_used_gets_one_line(owner):
    (owner.folder / "notes").write_text("Buy milk.")
    complaint = (await owner.command("run", DATABASE_PATH="notes/chips.db")).complaint
    assert "notes/chips.db" in complaint


@pytest.mark.usefixtures("bare")
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_API_URL", "127.0.0.1"),
        ("DATABASE_PATH", "~no-such-user/chips.db"),
        ("STARTING_CHIPS", "-1"),
        ("STARTING_CHIPS", "9" * 30),
        ("TURN_SECONDS", "0"),
        ("TURN_SECONDS", "a minute"),
        ("YURDON_MAX_ANTE", "1.5"),
        ("BURA_MAX_ANTE", "1"),
        ("DEFAULT_LANGUAGE", "fr"),
        ("PACING", "maybe"),
        ("MESSAGES_PER_SECOND", "0"),
        ("LOG_LEVEL", "loud"),
        ("WEBHOOK_URL", "my server"),
        ("WEBHOOK_SECRET", "two words"),
        ("WEBHOOK_PORT", "70000"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(monkeypatch, name, value):
    monkeypatch.setenv("BOT_TOKEN", "1:token")
    monkeypatch.setenv(name, value)
    with pytest.raises(Failure, match=rf"\A{name} .*\Z"):
        load(Settings)


async def test_a_dotenv_saved_by_notepad_is_read_and_the_environment_wins(owner, box, people, ann):
    lines = [
        f'BOT_TOKEN = "{box.token}" ',
        "",
        "# Фишки",
        "  export STARTING_CHIPS='750'",
        "DATABASE_PATH=my data/chips.db  # not the default",
        "DEFAULT_LANGUAGE=",
        "LOG_LEVEL=INFO ",
        "TURN_SECONDS=wrong",
        "SOMETHING_ELSE=1",
    ]
    (owner.folder / ".env").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    await owner.start(BOT_TOKEN=None, TURN_SECONDS=30)
    assert await people.chips(ann) == (750, 0)
    assert (owner.folder / "my data/chips.db").is_file()


async def test_a_dotenv_in_another_encoding_gets_one_line(owner, box):
    (owner.folder / ".env").write_text(f"BOT_TOKEN={box.token}\n", "utf-16")
    assert "UTF-8" in (await owner.command("run", BOT_TOKEN=None)).complaint


@pytest.mark.usefixtures("bare")
def test_the_example_shows_every_setting_at_its_default():
    named = re.findall(r"^(\w+)=", EXAMPLE.read_text(), re.MULTILINE)
    assert sorted(named) == sorted(map(str.upper, Settings.model_fields))
    defaults = load(Settings, bot_token="1:token").model_dump()
    shutil.copy(EXAMPLE, ".env")
    assert load(Settings, bot_token="1:token").model_dump() == defaults
    with pytest.raises(Failure, match="BOT_TOKEN is not set"):
        load(Settings)
