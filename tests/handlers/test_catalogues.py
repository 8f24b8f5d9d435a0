import ast
import re
import tomllib
from itertools import combinations
from pathlib import Path
from string import Formatter

import pytest

from bot.settings import MOST_CHIPS
from games.bura import pay
from games.bura.hand import Outcome
from games.cards import DECK, Suit, read
from games.odds.values import values
from games.sessions.bura.state import BURA
from games.sessions.core.typed import Word
from games.sessions.players.wallet import Step
from games.sessions.yurdon.closing import Closing
from games.sessions.yurdon.seating import Left
from games.sessions.yurdon.state import YURDON
from games.yurdon.hand import Action
from handlers.commands import Command
from handlers.text.labels import utf16_length
from handlers.text.translator import CATALOGUES, Translator, languages, translator
from handlers.views import guide
from handlers.views.bura import hint
from handlers.views.registry import HISTORY
from handlers.views.yurdon_hand import scored
from tests.support.play import registered

ROOT = Path(__file__).parents[2]
LONGEST_POP_UP = 200
MESSAGES = translator("en").messages
# These answer typed commands only, so they may hold markup.
TYPED_ONLY = {
    "yurdon_ante",
    "friend_ante",
    "bet_range",
    "bet_only",
    "seed",
    "buy_in",
    "grant_usage",
}
# An answer names a button as the table has it, which may be in another language.
LABELS = {"join", "leave", "deal", "pass", "start", "add_computer"}
# And these are followed by the step that helps.
SHORT = {"seat.short", "refused.short_seat", "refused.bura_short"}

COUNTS = (1, 2, 5, 11, 21, 101)
# Each counted word as it reads after those numbers, in the case that its sentences need.
RUSSIAN_FORMS = {
    "фишка фишки фишек фишек фишка фишка": (
        "welcome. chips.top_up table.seat. seat. bura. rules. tournament."
    ),
    "фишку фишки фишек фишек фишку фишку": "chips.daily result. challenge.",
    "очко очка очков очков очко очко": "score. result. rules. league. tournament.points round.",
    "минуту минуты минут минут минуту минуту": "refused. advice.",
    "раздача раздачи раздач раздач раздача раздача": "stats. status. tournament.hands",
    "раздачу раздачи раздач раздач раздачу раздачу": "table.evening tournament.length stats.",
    "последнюю последние последних последних последнюю последнюю": "stats.mistakes.",
    "игрока игроков игроков игроков игрока игрока": "rules.tournament",
    "хода ходов ходов ходов хода хода": "rules.circles",
    "круг круга кругов кругов круг круг": "settings. table.",
    "день дня дней дней день день": "stats. challenge. forget. league.",
    "игрок игрока игроков игроков игрок игрок": "status. top.",
    "победа победы побед побед победа победа": "stats. league.",
    "ход хода ходов ходов ход ход": "history.",
    "игроком игроками игроками игроками игроком игроком": "result.",
}

each_language = pytest.mark.parametrize("tr", [*map(translator, languages())], ids=languages())


def fields(message):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(message) if name]


def arguments(message):
    return {name for name, _ in fields(message)}


def source_nodes():
    for path in [*ROOT.glob("handlers/**/*.py"), *ROOT.glob("games/sessions/**/*.py")]:
        yield from ast.walk(ast.parse(path.read_text("utf-8")))


def strings(node):
    """What an expression can come to, as far as it is spelt out."""
    if isinstance(node, ast.IfExp):
        return strings(node.body) + strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def written(table, prefix=""):
    """A file's own messages, with none borrowed from English."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from written(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def test_both_catalogues_have_the_same_messages_and_arguments():
    files = (
        tomllib.loads((CATALOGUES / f"{code}.toml").read_text("utf-8")) for code in ("en", "ru")
    )
    english, russian = ({key: arguments(text) for key, text in written(file)} for file in files)
    assert english == russian


@pytest.mark.parametrize(("language", "forms"), [("en", 2), ("ru", 3)])
def test_every_plural_has_all_its_forms(language, forms):
    messages = translator(language).messages.values()
    specs = [spec for message in messages for _, spec in fields(message) if "|" in spec]
    assert {len(spec.split("|")) for spec in specs} == {forms}


def test_every_key_spelt_out_in_the_source_exists():
    sections = "|".join({key.partition(".")[0] for key in MESSAGES})
    constants = (node for node in source_nodes() if isinstance(node, ast.Constant))
    found = (text for node in constants for text in strings(node))
    keys = {text for text in found if re.fullmatch(rf"({sections})\.[\w.]*[a-z]", text)}
    assert len(keys) > 100
    assert keys - MESSAGES.keys() <= {"cards.jpg"}  # a file's name


def test_every_key_made_from_a_value_exists():
    families = {
        "trick": Outcome,
        "verdict": Outcome,
        "log": Action,
        "move": [Action.BET, Action.MATCH, Action.RAISE],
        "button": set(Action) - {Action.SHORT},
        "table.closed": {*Closing} - {Closing.FINISHED},  # which has its podium
        "seat": Left,
        "advice": {*Step} - {Step.FINISH},
        "advice.finish": [YURDON, BURA, "group", "friends"],
        "typed.moves": Word,
        "bonus": pay.BONUS_ODDS,
        "rules.bonus_row": pay.BONUS_ODDS,
        "rules.tab": guide.PAGES,
        "stats": HISTORY,
        "history": HISTORY,
    }
    keys = {f"{section}.{name}" for section, names in families.items() for name in names}
    assert keys - MESSAGES.keys() == set()


def test_the_menus_list_what_the_commands_declare_and_help_has_it_too():
    declared = {key for command in registered(Command) for key in command.menu_keys}
    assert declared == {key for key in MESSAGES if key.startswith("menu.")}
    for _, menu, name in (key.split(".") for key in declared):
        if menu != "owner" and name != "help":
            catalogues = (translator(code).messages for code in languages())
            helps = (each[f"help.{menu}"] + each[f"help.{menu}_more"] for each in catalogues)
            assert all(f"/{name}" in text for text in helps)


def test_every_refusal_has_a_message_and_gives_it_its_arguments():
    raised = [
        (f"refused.{reason}", {keyword.arg for keyword in node.keywords})
        for node in source_nodes()
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Refused", "Stale")
        for reason in strings(node.args[0])
    ]
    assert len(raised) > 30
    for key, given in raised:
        assert arguments(MESSAGES[key]) <= given | LABELS, key


@each_language
def test_every_answer_to_a_tap_is_plain_and_fits_with_the_largest_numbers(tr):
    labels = {
        name: max((translator(code).plain(f"button.{name}") for code in languages()), key=len)
        for name in LABELS
    }

    def longest(key):
        return tr.plain(key, **dict.fromkeys(arguments(tr.messages[key]), 50 * MOST_CHIPS) | labels)

    step = max((longest(key) for key in tr.messages if key.startswith("advice.")), key=len)
    for key in tr.messages:
        section, _, name = key.partition(".")
        if (section in ("refused", "seat") and name not in TYPED_ONLY) or key == "fair.restored":
            text = f"{longest(key)} {step}" if key in SHORT else longest(key)
            assert utf16_length(text) <= LONGEST_POP_UP, key
            assert "<" not in text, key
    for key in ("chips.daily", "chips.top_up"):
        assert utf16_length(longest(key)) <= LONGEST_POP_UP


@each_language
def test_the_longest_hint_and_the_longest_own_cards_fit_a_pop_up(tr):
    hearts = [card for card in DECK if card.suit is Suit.HEARTS]
    ten = read("10♥")
    hands = [(*ten, *pair) for pair in combinations(hearts, 2) if ten[0] not in pair]
    texts = [
        hint(tr, [(choice, antes * ante) for choice, antes in values(trump, hand)])
        for trump in map(Suit, "♥♠")
        for hand in hands
        for ante in (2, 20, MOST_CHIPS)
    ]
    texts.append(tr.plain("score.popup", **scored(tr, read("10♥ 10♠ 10♦"))))
    assert max(map(utf16_length, texts)) <= LONGEST_POP_UP


def counted_words(language):
    """Each counted word of each message, as it reads after each of the numbers."""
    tr = Translator(language)
    for key, message in translator(language).messages.items():
        for name, spec in fields(message):
            if "|" in spec:
                tr.messages["word"] = f"{{{name}:{spec}}}"
                yield key, [tr.plain("word", **{name: count}) for count in COUNTS]


def test_every_counted_word_reads_right_after_any_number():
    for key, (one, *more) in counted_words("en"):
        assert set(more) == {f"{one}s"}, key
    for key, words in counted_words("ru"):
        assert key.startswith(tuple(RUSSIAN_FORMS[" ".join(words)].split())), key


@pytest.mark.parametrize(
    ("language", "nouns", "never_one"),
    [
        ("en", "chip|point|minute|hand|move|player", {"table.short", "seat.short", "rules.yurdon"}),
        ("ru", "фиш|очк|минут|раздач|ход|игрок", set()),
    ],
)
def test_no_number_is_followed_by_a_word_in_one_fixed_form(language, nouns, never_one):
    fixed = re.compile(rf"{{\w+}}(?:</b>)? (?:{nouns})")
    messages = translator(language).messages.items()
    assert {key for key, message in messages if fixed.search(message)} == never_one
