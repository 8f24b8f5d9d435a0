import pytest

from handlers.routes import COMMANDS
from tests.play.helpers import BEST, FAIR, deal_bura, moves, reply, set_chips, text_only

pytestmark = text_only()


@pytest.fixture
def boris(casino):
    return casino.box.user("Борис", "ru")


async def test_a_table_follows_its_opener_and_a_pop_up_its_tapper(casino, club, boris, ann):
    await casino.seat(club, boris)
    assert (await casino.play(ann, club, "Сесть")).text == "You have a seat."
    casino.chance.next_yurdon(BEST, FAIR)
    await casino.play(ann, club, "Раздать")
    assert "Ваш ход, Борис" in casino.live(club).text
    assert "42 очка" in (await casino.play(boris, club, "Мои карты")).text
    assert "29 points" in (await casino.play(ann, club, "Мои карты")).text


@text_only(default_language="ru")
async def test_the_default_language_rules_tables_but_not_private_chats(casino, club, ann):
    await casino.seat(club, ann)
    assert "already have a seat" in (await casino.play(ann, club, "Сесть")).text
    assert "Deal" in (await casino.ask(ann, "/yurdon")).labels
    assert "Deal" in (await casino.ask(ann, "/bura")).labels


async def test_a_language_chosen_in_private_holds_for_pop_ups_in_groups(casino, club, ann, bob):
    await casino.seat(club, ann)
    await casino.tap(bob, await casino.ask(bob, "/settings"), "Русский")
    assert (await casino.play(bob, club, "Join")).text == "Вы за столом."


async def test_russian_cards_have_russian_faces(casino, boris):
    hand = await deal_bura(casino, boris, ("♥", "A♥ K♥ Q♠", "J♣ 7♥ 2♦"))
    assert "Козырь: ♥\nВаши карты: Т♥ К♥ Д♠" in hand.text
    await casino.tap(boris, hand, "Заход Т♥ К♥")
    assert "В♣" in casino.live(hand.chat).text


async def test_russian_counts_take_the_right_plural(casino, club, boris, ann, bob):
    for user, chips in [(boris, 31), (ann, 32), (bob, 21)]:
        set_chips(casino, user, chips)
    await casino.seat(club, boris)
    await moves(casino, club, (ann, "Сесть"), (bob, "Сесть"), (bob, "Раздать"))
    for part in ("Борис · 21 фишка", "Ann · 22 фишки", "Bob · 11 фишек"):
        assert part in casino.live(club).text
    await moves(casino, club, (boris, "/bet 1"), (ann, "Пас"), (bob, "Пас"))
    assert "забирает 31 фишку" in casino.live(club).text


async def test_menus_are_registered_by_chat_type_and_language(casino, club, ann, boris):
    def menu(user, chat):
        return {entry["command"]: entry["description"] for entry in casino.box.menu(user, chat)}

    group, private = menu(ann, club), menu(ann, casino.box.private(ann))
    assert {"yurdon", "bet", "leave", "close"} <= group.keys() - {"history", "forget"}
    assert {"bura", "history", "verify", "forget"} <= private.keys()
    assert "bet" not in private
    assert group.keys() | private.keys() <= COMMANDS.keys()
    assert (group["rules"], menu(boris, club)["rules"]) == ("How to play", "Правила")
    assert menu(boris, casino.box.private(boris))["rules"] == "Правила"
    assert menu(casino.box.user("Uwe", "de"), club) == group


async def test_a_menu_is_in_the_language_that_the_bot_answers_in(casino):
    user = casino.box.user("Алесь", "be")
    help_ = await reply(casino, user, casino.box.private(user), "/help")
    assert "правила" in help_.text
    assert {"command": "rules", "description": "Правила"} in casino.box.menu(user, help_.chat)
