import math
import os
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw

from games.bura.hand import FOLD, Deal, Outcome, play
from games.cards import DECK, Suit, read
from games.yurdon.score import score
from handlers.pictures import card_faces, text
from handlers.pictures.canvas import Canvas
from handlers.pictures.colours import BRONZE, GAIN, GOLD, SILVER
from handlers.pictures.draw import draw
from handlers.pictures.specs import BuraHand, BuraResult, Finisher, OpenedHand, Podium, Showdown

HAND = BuraHand("JQKA", Suit.HEARTS, read("10♥ Q♥ J♠"), "trump")

# The player's cards, the dealer's, and the player's choice. Hearts are trumps.
DEALS = {
    Outcome.FOLDED: ("2♣ 5♦ 7♠", "7♥ J♣ A♠", ""),
    Outcome.NO_GAME: ("10♥ Q♥ J♠", "7♦ J♣ A♠", "10♥ Q♥"),
    Outcome.PLAYER_BEATS: ("10♥ Q♥ J♠", "7♥ 2♠ A♠", "J♠"),
    Outcome.PLAYER_FAILS: ("2♣ 5♦ 7♠", "7♥ 2♥ A♥", "7♠"),
    Outcome.DEALER_BEATS: ("10♥ Q♥ J♠", "7♥ J♣ A♠", "J♠"),
    Outcome.DEALER_FAILS: ("10♥ Q♥ J♠", "7♥ J♣ A♠", "10♥ Q♥"),
}


def result(outcome):
    player, dealer, choice = map(read, DEALS[outcome])
    played = play(Deal(Suit.HEARTS, player, dealer), choice or FOLD)
    assert played.outcome == outcome
    return BuraResult(
        faces="JQKA",
        trump=Suit.HEARTS,
        trump_label="trump",
        dealer_label="Dealer",
        player_label="You",
        dealer=dealer,
        player=player,
        dealer_led=outcome in (Outcome.PLAYER_BEATS, Outcome.PLAYER_FAILS),
        lead=played.lead,
        answer=played.answer,
        beaten=outcome in (Outcome.PLAYER_BEATS, Outcome.DEALER_BEATS),
        lead_label="lead",
        answer_label="answer",
        verdict="The end",
        net=0,
    )


def showdown(count, name="Ann", net=-10):
    deck = random.Random(0).sample(DECK, len(DECK))
    dealt = [tuple(deck[3 * index : 3 * index + 3]) for index in range(count)]
    hands = (
        OpenedHand(rank, name, cards, score(cards), net, rank == 1)
        for rank, cards in enumerate(dealt, 1)
    )
    return Showdown("JQKA", tuple(hands))


def podium(ranks, name="Ann", prize=100):
    return Podium("Tournament", tuple(Finisher(rank, name, prize) for rank in ranks))


def places(count):
    return range(1, count + 1)


def opened(picture):
    return Image.open(BytesIO(draw(picture)))


def area(image, colour):
    return sum(pixels for pixels, seen in image.getcolors(1 << 18) if math.dist(seen, colour) < 40)


@pytest.mark.parametrize(
    "picture",
    [
        HAND,
        *map(result, Outcome),
        *(showdown(count) for count in range(2, 17)),
        *(podium(places(count)) for count in range(2, 17)),
    ],
)
def test_a_picture_is_a_small_landscape_jpeg_that_telegram_need_not_shrink(picture):
    image = opened(picture)
    assert image.format == "JPEG"
    assert image.height < image.width <= min(1280, 3 * image.height)
    assert len(draw(picture)) < 400_000


@pytest.mark.parametrize("width", [66, 128])
def test_every_card_has_its_own_face(width):
    assert (
        len({card_faces.face(card, "JQKA", width).convert("RGB").tobytes() for card in DECK}) == 52
    )


def test_the_cards_and_the_trump_are_shown():
    others = [replace(HAND, cards=read("10♥ Q♥ J♣")), replace(HAND, trump=Suit.CLUBS)]
    assert len({draw(hand) for hand in [HAND, *others]}) == 3


def test_russian_indices_change_only_the_lettered_cards():
    assert draw(HAND) != draw(replace(HAND, faces="ВДКТ"))
    numbers = replace(HAND, cards=read("10♥ 2♥ 7♠"))
    assert draw(numbers) == draw(replace(numbers, faces="ВДКТ"))


def test_the_outcomes_differ_even_with_the_same_words():
    assert len({draw(result(outcome)) for outcome in Outcome}) == len(Outcome)


def test_an_answer_faces_the_card_it_beats_in_whatever_order_it_was_dealt():
    picture = result(Outcome.PLAYER_BEATS)
    assert draw(picture) == draw(replace(picture, player=picture.player[::-1]))
    assert draw(picture) != draw(replace(picture, answer=picture.answer[::-1]))


@pytest.mark.parametrize("count", [2, 3, 4, 6, 16])
def test_an_equals_sign_joins_only_winners_who_share_a_rank(count):
    def gold(rank, winner):
        first, second, *rest = showdown(count).hands
        hands = (first, replace(second, rank=rank, winner=winner), *rest)
        return area(opened(Showdown("JQKA", hands)), GOLD)

    assert gold(1, winner=True) - gold(2, winner=True) > 500
    assert abs(gold(1, winner=False) - gold(2, winner=False)) < 50


def test_cards_that_do_not_count_are_dimmed():
    def paper(cards):
        hand = OpenedHand(1, "Ann", read(cards), 0, 0, False)
        return sum(opened(Showdown("JQKA", (hand, hand))).convert("L").histogram()[235:])

    assert paper("2♠ 3♠ 4♠") > 1.3 * paper("2♠ 3♠ 4♣") > 10 * paper("2♠ 3♥ 4♣")


@pytest.mark.parametrize(
    "name", ["李小龙", "🌸🌸", "محمد", " \n\t", "\u202e\x00", "(李)", "\ud83d"]
)
def test_a_name_the_font_lacks_gives_way_to_the_rank(name):
    assert draw(showdown(2, name)) == draw(showdown(2, "")) != draw(showdown(2))
    six = places(6)
    assert draw(podium(six, name)) == draw(podium(six, "")) != draw(podium(six))


@pytest.mark.parametrize(
    ("name", "shown"),
    [("🌸 Ann 李\nLee", "Ann Lee"), ("𝓐𝓷𝓷", "Ann"), ("Ёжик Їжак Zoë", "Ёжик Їжак Zoë")],
)
def test_what_can_be_in_font_of_a_name_is_kept(name, shown):
    assert text.printable(name) == shown


def test_long_text_is_cut_with_an_ellipsis():
    cut = text.line("Ж" * 500, 40, 200)
    assert cut.width <= 201
    assert cut in [text.line("Ж" * count + "…", 40, 999) for count in range(1, 8)]


@pytest.mark.parametrize("words", ["Jeffrey Tyj", "Ёжик Щукин-Їжак", "−1 234 567 890"])
def test_a_line_set_letter_by_letter_matches_one_set_whole(words):
    line = text.line(words, 40, 999)
    whole = Image.new("L", line.size)
    ImageDraw.Draw(whole).text((0, 42), words, 255, text.font(text.SANS, 40), "ls")
    assert ImageChops.difference(line, whole).getextrema()[1] <= 1


def test_the_corners_of_a_card_show_what_it_lies_on():
    blue, table = (0, 0, 255), Image.new("RGB", (128, 180), "blue")
    Canvas(table).card(card_faces.face(DECK[0], "JQKA", 128), 0, 0)
    assert {table.getpixel((x, y)) for x in (0, 127) for y in (0, 179)} == {blue}
    assert table.getpixel((64, 0)) != blue


def test_drawing_leaves_no_trace_on_later_pictures():
    pictures = [
        HAND,
        replace(HAND, trump=Suit.SPADES),
        *map(result, Outcome),
        showdown(2),
        podium(places(2)),
        podium(places(4)),
    ]
    assert [draw(each) for each in pictures] == [draw(each) for each in pictures[::-1]][::-1]


@pytest.mark.parametrize("count", [2, 16])
def test_extreme_names_and_sums_leave_the_size_alone(count):
    assert opened(showdown(count, "W" * 200, 10**15)).size == opened(showdown(count)).size


@pytest.mark.parametrize("count", [2, 3, 6, 16])
def test_a_podium_shows_its_title_and_every_name_and_prize(count):
    picture = podium(places(count))
    others = [replace(picture, title="Турнир")]
    for index, finisher in enumerate(picture.finishers):
        for changed in (replace(finisher, name="Боря"), replace(finisher, prize=101)):
            finishers = (*picture.finishers[:index], changed, *picture.finishers[index + 1 :])
            others.append(replace(picture, finishers=finishers))
    assert len({draw(each) for each in [picture, *others]}) == 2 * count + 2


def test_the_last_of_ten_digits_of_a_prize_is_shown():
    *ahead, last = podium(places(4)).finishers
    for finishers, finisher in ((ahead[:2], ahead[2]), (ahead, last)):
        one, other = (
            Podium("", (*finishers, replace(finisher, name="W" * 16, prize=prize)))
            for prize in (8_888_888_888, 8_888_888_889)
        )
        assert draw(one) != draw(other)


def test_a_prize_of_nothing_is_not_shown():
    def green(prize):
        image = opened(podium(places(6), prize=prize))
        return area(image.crop((0, 300, *image.size)), GAIN)  # below the confetti

    assert green(0) < 20
    assert green(1) > 500


def test_those_who_tie_stand_on_the_same_metal():
    apart, tied = opened(podium([1, 2, 3])), opened(podium([1, 2, 2]))
    assert area(tied, SILVER) > 1.8 * area(apart, SILVER)
    assert area(tied, BRONZE) < area(apart, BRONZE) / 10


def test_a_tie_for_third_earns_a_medal_off_the_podium():
    tied, apart = opened(podium([1, 2, 3, 3])), opened(podium([1, 2, 3, 4]))
    assert area(tied, BRONZE) - area(apart, BRONZE) > 500


def test_a_computer_is_named_without_its_emoji():
    assert draw(podium(places(4), "🤖 Робот 1")) == draw(podium(places(4), "Робот 1"))


def test_only_bundled_fonts_are_opened(monkeypatch):
    real, sources = text.ImageFont.truetype, []

    def spy(source, *args, **kwargs):
        sources.append(source)
        return real(source, *args, **kwargs)

    monkeypatch.setattr(text.ImageFont, "truetype", spy)
    text.font.cache_clear()
    draw(replace(HAND, faces="WXYZ", trump_label="atout"))
    assert sources
    assert not any(isinstance(source, str | bytes | os.PathLike) for source in sources)


def test_threads_draw_the_same_pictures():
    pictures = [HAND, result(Outcome.DEALER_FAILS), showdown(7), podium(places(5))] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, pictures)) == [draw(picture) for picture in pictures]


def test_specs_are_hashable_and_keep_cards_out_of_logs():
    for picture in {HAND, result(Outcome.DEALER_BEATS), showdown(2), podium(places(2))}:
        assert "Card" not in repr(picture)
        assert "Rank" not in repr(picture)


@pytest.mark.parametrize(("name", "drawn"), [("Дᴀшᴀ", ""), ("Ann 李", ""), ("🌸 Даша", "Даша")])
def test_a_name_is_drawn_with_all_its_letters_or_not_at_all(name, drawn):
    assert text.name(name) == drawn
