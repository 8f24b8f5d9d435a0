import re
import signal
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from bot import VERSION
from bot.cli import main
from bot.failure import Failure
from bot.settings import GameSettings, Settings, load
from tests.support import shell
from tests.support.people import People
from tests.support.released_databases.databases import restore

pytestmark = pytest.mark.usefixtures("bare")

EXAMPLE = Path(__file__).parents[3] / ".env.example"


def write_dotenv(*lines):
    Path(".env").write_text("\n".join(lines), "utf-8")


def test_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"yurdon-bot {VERSION}\n"
    assert version("yurdon-bot") == VERSION


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("STARTING_CHIP", "STARTING_CHIPS"),
        ("starting-chips", "STARTING_CHIPS"),
        ("OWNER_ID", "OWNER_IDS"),
        ("ALLOWED_CHAT_IDS", "ALLOWED_CHATS"),
        ("BACKUP", "BACKUPS"),
        ("DATABSE_PATH", "DATABASE_PATH"),
        ("BОT_TOKEN", "BOT_TOKEN"),  # with a Cyrillic О
        ("PROXY", "PROXY_URL"),
        ("HTTPS_PROXY", "PROXY_URL"),
    ],
)
def test_a_key_that_is_nearly_a_setting_gets_a_warning_that_names_it(capsys, typed, meant):
    write_dotenv(f"{typed}=s3cret")
    load(GameSettings)
    [warning] = capsys.readouterr().err.splitlines()
    assert f" {typed} " in warning
    assert f" {meant}=" in warning
    assert "s3cret" not in warning


def test_settings_and_other_programs_keys_get_none(capsys, monkeypatch):
    others = ["DATABASE_URL=x", "TZ=UTC", "PORT=1", "API_KEY=x", "starting_chips=5"]
    write_dotenv(EXAMPLE.read_text(), *others)
    monkeypatch.setenv("HTTPS_PROXY", "http://127.0.0.1:1")
    load(GameSettings)
    assert capsys.readouterr().err == ""


def test_a_near_miss_that_docker_passes_on_gets_one_too(capsys, monkeypatch):
    monkeypatch.setenv("ALLOWED_CHAT", "-5")
    load(GameSettings)
    assert "ALLOWED_CHATS" in capsys.readouterr().err


def test_a_colon_in_place_of_the_equals_sign_does_not_echo_the_value(capsys):
    write_dotenv("WEBHOOK_SECRET:s3c")
    load(GameSettings)
    warning = capsys.readouterr().err
    assert "WEBHOOK_SECRET=" in warning
    assert "s3c" not in warning


def test_every_command_warns_and_a_mistyped_token_is_explained(command, monkeypatch):
    monkeypatch.setenv("BOT_API_URL", "http://127.0.0.1:1")
    write_dotenv("BOT_TOKN=1:made-up")
    for arguments in (["run"], ["check"], ["status"], ["audit"], ["restore", "x"]):
        ended = command(*arguments)
        assert (ended.status, ended.err.count("BOT_TOKN")) == (1, 1)


@pytest.mark.parametrize("form", ['"{}"', "'{}'", ' "{}" ', '"{}"  # the chips', '"{}"\r'])
def test_a_quoted_database_path_opens_the_real_one(command, monkeypatch, tmp_path, form):
    restore(tmp_path / "my chips.db")
    monkeypatch.setenv("DATABASE_PATH", form.format(tmp_path / "my chips.db"))
    assert command("audit").status == 0


@pytest.mark.parametrize(
    "value",
    [
        *('"chips.db', "chips.db'", "«chips.db»", "chips.db # mine", "# default", "chips.db# main"),
        *("chips.db#see docs/running.md", "chips.db ; mine", "chips.db // mine", "data/"),
    ],
)
def test_a_database_path_with_something_stray_is_refused(command, monkeypatch, tmp_path, value):
    monkeypatch.setenv("BOT_TOKEN", "1:made-up")
    monkeypatch.setenv("BOT_API_URL", "http://127.0.0.1:1")
    monkeypatch.setenv("DATABASE_PATH", value)
    assert "DATABASE_PATH" in command("run").complaint
    assert list(tmp_path.iterdir()) == []


def test_a_name_that_exists_may_look_like_a_comment(monkeypatch, tmp_path):
    (tmp_path / "C#").mkdir()
    (tmp_path / "chips #2.db").touch()
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("C#/new.db", "chips #2.db"):
        monkeypatch.setenv("DATABASE_PATH", f"~/{name}")
        assert load(GameSettings).database_path == tmp_path / name


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_PATH=yurdon.db# main",
        "BOT_API_URL=http://127.0.0.1:1/# local",
        "WEBHOOK_URL=http://127.0.0.1:1/telegram# mine",
        "WEBHOOK_URL=http://127.0.0.1:1/telegram ; mine",
        "WEBHOOK_HOST=127.0.0.1# local",
        'DATABASE_PATH="chips.db',
        "DATABASE_PATH: chips.db",
        "ALLOWED_CHATS='-5",
        'OWNER_IDS="1", "2"',
    ],
)
def test_a_slip_in_the_file_is_refused_by_name(line):
    write_dotenv("BOT_TOKEN=1:made-up", "", line, "BACKUPS=3")
    with pytest.raises(Failure, match=rf"\A{re.match('[A-Z_]+', line)[0]} .*(stray|be read).*\Z"):
        load(Settings)


def test_another_programs_line_need_not_be_readable():
    write_dotenv("source my secrets", "BACKUPS=3")
    assert load(GameSettings).backups == 3


def test_any_setting_may_be_quoted_in_the_environment(monkeypatch):
    given = {
        "BOT_TOKEN": "1:made-up",
        "BOT_API_URL": "http://127.0.0.1:1",
        "OWNER_IDS": "1, 2",
        "BACKUPS": "off",
        "PICTURES": "off",
        "STARTING_CHIPS": "5",
        "PROXY_URL": "socks5://a:b@127.0.0.1:1",
        "DEFAULT_LANGUAGE": "",
    }
    loaded = []
    for form in ("{}", '"{}"', "'{}'"):
        for name, value in given.items():
            monkeypatch.setenv(name, form.format(value))
        loaded.append(load(Settings).model_dump())
    assert loaded[0] == loaded[1] == loaded[2]


@pytest.mark.parametrize("between", [",", " ", ", ", " , ", "\t"])
def test_lists_take_commas_or_spaces(between):
    write_dotenv(f"OWNER_IDS=1{between}22{between}", f"ALLOWED_CHATS=-5{between}-1001234567890")
    settings = load(GameSettings)
    assert (settings.owner_ids, settings.allowed_chats) == ({1, 22}, {-5, -1001234567890})


@pytest.mark.parametrize(
    "line",
    [
        "OWNER_IDS=@ann",
        "OWNER_IDS=-5",
        "OWNER_IDS=0",
        "ALLOWED_CHATS=1001234567890",
        "ALLOWED_CHATS=-5-6",
        "BACKUPS=-1",
        "BACKUPS=daily",
        "DOUBLE_TAP_MS=0.5",
    ],
)
def test_a_bad_value_is_refused_by_name(line):
    write_dotenv(line)
    with pytest.raises(Failure, match=rf"\A{line.partition('=')[0]} .*\Z"):
        load(Settings, bot_token="1:made-up")


@pytest.mark.parametrize(("value", "kept"), [("", 7), ("3", 3), ("0", 0), ("OFF", 0), ("no", 0)])
def test_backups_takes_a_number_or_off(value, kept):
    write_dotenv(f"BACKUPS={value}")
    assert load(GameSettings).backups == kept


WITHOUT_SIGNAL_HANDLERS = f"""#!{sys.executable}
import asyncio, sys
from bot.cli import main

def missing(*_):
    raise NotImplementedError

asyncio.SelectorEventLoop.add_signal_handler = missing
sys.exit(main())
"""


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_it_starts_and_stops_cleanly_on_a_loop_like_windows(owner, box, monkeypatch, how):
    program = owner.folder / "as-on-windows"
    program.write_text(WITHOUT_SIGNAL_HANDLERS)
    program.chmod(0o700)
    monkeypatch.setattr(shell, "PROGRAM", program)
    write_dotenv("STARTING_CHIP=5")
    bot = await owner.launch("run", DATABASE_PATH=f'"{owner.database}"', LOG_LEVEL="error")
    assert await People(box).chips(box.user("Ann")) == (1000, 0)
    ended = await bot.stop(how)
    [warning] = ended.err.splitlines()
    assert "STARTING_CHIPS" in warning
    assert ended.status == 0
    assert [path.name for path in owner.folder.glob("*.db") if path.is_file()] == ["yurdon.db"]
    assert not (owner.folder / '"').exists()
    assert not box.updates.pending


def test_a_database_made_under_a_quoted_name_is_not_left_behind(monkeypatch, tmp_path):
    (tmp_path / '"chips.db"').touch()
    monkeypatch.setenv("DATABASE_PATH", '"chips.db"')
    with pytest.raises(Failure, match=r'is at "chips\.db" with them'):
        load(GameSettings)
