import re
import shutil

import pytest

from handlers.text import translator
from tests.support.play import (
    BEST,
    FAIR,
    WORST,
    deal_bura,
    draw_button,
    free,
    moves,
    reply,
    set_chips,
)
from tests.support.text import label, says

# Whatever it lacks comes from English.
POLISH = """
[language]
name = "Polski"
also_for = "szl"

[cards]
faces = "WDKA"

[button]
join = "Usiądź"
deal = "Rozdaj"
pass = "Pas"
lead = "Wyjdź {cards}"

[menu]
private.rules = "Zasady gier"
group.rules = "Zasady"

[table.seat]
in = "{name} ma {chips} {chips:żeton|żetony|żetonów}"

[result]
winner = "{name} zgarnia {chips} {chips:żeton|żetony|żetonów}"

[bura]
won = "Wygrywasz {chips} {chips:żeton|żetony|żetonów}"

[settings]
title = "Ustawienia"
"""


def clear_caches():
    for cached in (translator.languages, translator.translator, translator.app_languages):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def _polish(monkeypatch, tmp_path):
    """As an automatic fixture, it is in place before the bot starts."""
    folder = shutil.copytree(translator.CATALOGUES, tmp_path / "catalogues")
    (folder / "pl.toml").write_text(POLISH, "utf-8")
    monkeypatch.setattr(translator, "CATALOGUES", folder)
    clear_caches()
    yield
    clear_caches()


@pytest.fixture
def ola(casino):
    return casino.box.user("Ola", "pl")


def rules_in_menu(casino, user, chat):
    return next(e["description"] for e in casino.box.menu(user, chat) if e["command"] == "rules")


@pytest.mark.parametrize(
    ("form", "counts"),
    [
        ("żeton", [1]),
        ("żetony", [2, 3, 4, 22, 104]),
        ("żetonów", [0, 5, 11, 12, 14, 21, 101, 112]),  # Russian has the singular at 21 and 101
    ],
)
def test_its_plurals_follow_its_own_rule(form, counts):
    for count in counts:
        assert label("bura.won", "pl", chips=count) == f"Wygrywasz {count} {form}"


async def test_settings_offer_it_by_name(casino, ann):
    menu = await casino.ask(ann, "/settings")
    assert menu.button("Polski").data == "set:language:pl:en"
    await casino.tap(ann, menu, "Polski")
    assert "Ustawienia" in menu.text
    assert "✓ Polski" in menu.labels
    assert "Rozdaj" in (await casino.ask(ann, "/bura")).labels


async def test_a_button_from_before_it_came_still_means_its_own_language(casino, ann):
    menu = await casino.ask(ann, "/settings")
    for language in ("en", "ru"):
        await casino.tap(ann, menu, draw_button(menu, f"set:language:{language}"))
        assert f"✓ {label('language.name', language)}" in menu.labels


@pytest.mark.parametrize("code", ["pl", "pl-PL", "szl"])
async def test_an_app_in_that_language_is_answered_in_it(casino, code):
    assert "Rozdaj" in (await casino.ask(casino.box.user("Ola", code), "/bura")).labels


async def test_it_has_its_command_menus(casino, club, ann, ola):
    assert rules_in_menu(casino, ola, club) == "Zasady"
    assert rules_in_menu(casino, ola, casino.box.private(ola)) == "Zasady gier"
    assert rules_in_menu(casino, ann, club) == label("menu.group.rules")


@pytest.mark.settings(default_language="pl")
async def test_it_can_be_the_default_language(casino, club, ann):
    uwe = casino.box.user("Uwe", "de")
    assert "Usiądź" in (await reply(casino, ann, club, "/yurdon")).labels
    assert "Rozdaj" in (await casino.ask(uwe, "/bura")).labels
    assert rules_in_menu(casino, uwe, club) == "Zasady"


@pytest.mark.settings(default_language="pl")
async def test_a_yurdon_hand_is_played_in_it(casino, club, ola, ann, bob):
    for user, chips in [(ola, 31), (ann, 32), (bob, 21)]:
        set_chips(casino, user, chips)
    await casino.seat(club, ola)
    casino.randomness.next_yurdon(BEST, FAIR, WORST)
    await moves(casino, club, (ann, "Usiądź"), (bob, "Usiądź"), (bob, "Rozdaj"))
    table = casino.live(club)
    for part in ("Ola ma 21 żetonów", "Ann ma 22 żetony", "Bob ma 11 żetonów"):
        assert part in table.text
    assert says(table, "table.pot_only", "en", pot=30)
    await moves(casino, club, (ola, "/bet 2"), (ann, "Pas"), (bob, "Pas"))
    assert "Ola zgarnia 32 żetony" in casino.live(club).text
    assert free(casino, ola, ann, bob) == [51, 22, 11]


async def test_a_bura_hand_is_played_in_it_with_its_own_faces(casino, ola):
    hand = await deal_bura(casino, ola)
    await casino.tap(ola, hand, "Wyjdź 10♥ D♥")
    result = casino.live(hand.chat)
    assert "Wygrywasz 80 żetonów" in result.text
    assert set(re.findall(r"\b[A-Z](?=[♠♥♦♣])", result.text)) == {"W", "D", "A"}
    assert result.photo
