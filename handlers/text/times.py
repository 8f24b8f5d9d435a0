"""A booking as people type it: `thu 8pm New York`, `15 января в 20:00 по Москве, взнос 50`.

Each rule takes its phrase out of the text. What is left is a zone's name, or is not understood.
"""

import re
from collections import defaultdict
from functools import cache

from babel import Locale

from games.yurdon.tournament import Length
from handlers.text import zones
from handlers.text.translator import languages, translator

TODAY = 8  # after the days of the week, which are 1 to 7. Tomorrow is 9, and so on
LONGEST = 200
Said = defaultdict[str, list[str]]  # the words, under the name of the rule's group that took them

_CHIPS = r"\d+(?:[ ,]\d{3})*(?:[.,]\d+)?[kк]?"
_HALF = "<am|pm|afternoon|evening|night>"  # <kind> is any word of that kind
_YEAR = r"(?:,? 20\d\d(?: ?<year>)?)?"
_RULES = (
    r"(?P<zone>(?:(?:utc|gmt|мск|msk) ?[-−–]|(?:utc|gmt|мск|msk)? ?\+ ?)\d+(?::?\d\d)?)",
    rf"<buy_in>(?: - |[ :=—–]*)(?P<buy_in>{_CHIPS})|(?P<free><free>)",
    rf"(?P<buy_in>{_CHIPS}) ?<chips|buy_in>",
    r"(?P<date>20\d\d-\d\d-\d\d|\d\d?[./]\d\d?[./](?:20)?\d\d|\d\d?/\d\d?)",
    r"(?P<clock>\d+:\d+|\d\d?[.,-](?:00|[3-5]\d)|\d\d?\.(?:1[3-9]|2\d))(?: ?<hour>)?",
    r"(?P<clock>\d\d? ?<hour> ?[0-5]\d)(?: ?<minute>)?",
    r"<at> (?P<clock>\d\d?(?:[. ]?\d\d)?)(?: ?<hour>)?",
    rf"(?P<date>\d\d?(?:-?<th>)? ?(?:of )?<month>\.?{_YEAR})",
    rf"(?P<date><month>\.? \d\d?<th>?{_YEAR})",
    rf"(?P<clock>\d\d?(?:[. ]?\d\d)?)(?: ?<hour>)? ?(?P<half>{_HALF})",
    r"(?P<dotted>\d\d?\.\d\d)",  # a date, but only beside a time
    r"(?P<weekday><weekday>) (?:(?P<repeat><this>)|(?P<next><next>))",
    r"(?:(?:(?P<repeat><every|this>)|(?P<next><next>)) (?:<at|filler> )?)?(?P<weekday><weekday>)",
    rf"<price> (?P<spare>{_CHIPS})",  # "friday for 20" names no hour
    rf"(?P<ahead><ahead>)|(?P<half>{_HALF})|(?P<repeat><weekly|once>)|<filler|at|price|chips>",
    r"(?P<length><quick|normal|long>)",
)
_ALONE = r"(?<![^\s(])(?:{})(?![^\s,.!?)])"
_BARE_HOUR = _ALONE.format(
    r"(?P<clock>[01]?\d(?: [0-5]\d)?|(?:1\d|2[0-4])(?: ?[0-5]\d)?)(?: ?<hour>)?"
)
_SPARE = _ALONE.format(f"(?P<spare>{_CHIPS})")
_IN_A_WORD = r"(?<=[^\W\d])[-'/]?[^\W\d]|(?<=[^\W\d][-'/])[^\W\d]"
_IN_A_NUMBER = r"(?<=\d)[-:.,/]?\d|(?<=\d[-:.,/])\d"


def read(text: str, wants_time: bool = False) -> Said:
    said: Said = defaultdict(list)

    def take(phrase: re.Match[str]) -> str:
        for name, words in phrase.groupdict().items():
            said[name] += [words] if words else []
        return " ; "

    rest = " ".join(text[:LONGEST].lower().replace("ё", "е").replace("’", "'").split())
    rest = re.sub(r"(?<![\d:.])(\d\d?) ?[-–—] ?(?=\d)", r"\1-", rest)  # a range stays one word
    for short, spelt in _short_forms():
        rest = _compiled(re.escape(short)).sub(spelt, rest)
    for rule in _RULES:
        rest = _compiled(rule).sub(take, rest)
    # "thursday 20" is a time, but "/tournament 20 tomorrow" may be a buy-in.
    if not said["clock"] and (wants_time or (day_words(said) and not rest[0].isdigit())):
        rest = _compiled(_BARE_HOUR).sub(take, rest, count=1)
    rest = _compiled(_SPARE).sub(take, rest) + " …" * (len(text) > LONGEST)
    words = (word.strip(',.;:!?()«»"“”') for word in rest.split())
    left = [word for word in words if word.strip("-–—")]
    name, said["unknown"] = zones.among(left)
    said["zone"] += name
    return said


def day_words(said: Said) -> list[str]:
    return said["next"] + said["weekday"] + said["ahead"] + said["date"] + said["dotted"]


def is_timed(said: Said) -> bool:
    return bool(day_words(said) or said["clock"])


def meaning(word: str) -> str | int | None:
    """The word's kind, or the day that it names."""
    return _words().get(word.replace("ё", "е"))


@cache
def months() -> dict[str, int]:
    forms = (form for code in languages() for form in Locale.parse(code, sep="-").months.values())
    names = {name.lower(): month for form in forms for month, name in form["wide"].items()}
    return {name[:letters]: month for name, month in names.items() for letters in (3, 4, None)}


@cache
def _compiled(rule: str) -> re.Pattern[str]:
    def any_of(kinds: re.Match[str]) -> str:
        words = [word for word, kind in _kinds().items() if kind in kinds[1].split("|")]
        return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"

    edge = f"(?!{_IN_A_WORD}|{_IN_A_NUMBER})"
    return re.compile(f"{edge}(?:{re.sub(r'(?<!P)<([a-z_|]+)>', any_of, rule)}){edge}")


@cache
def _kinds() -> dict[str, str | int]:
    days = {
        w: "weekday" if d < TODAY else "ahead" for w, d in _words().items() if isinstance(d, int)
    }
    return _words() | days | dict.fromkeys(months(), "month")


@cache
def _short_forms() -> list[list[str]]:
    lists = (translator(code).plain("night.typed.short").split(",") for code in languages())
    return [pair.strip().split("=") for pairs in lists for pair in pairs]


@cache
def _words() -> dict[str, str | int]:
    words: dict[str, str | int] = {}
    for language in languages():
        tr, days = translator(language), Locale.parse(language, sep="-").days["format"]
        for width in ("wide", "abbreviated"):
            words |= {name.lower().rstrip("."): day + 1 for day, name in days[width].items()}
        for day, names in enumerate(tr.plain("night.typed.days").split(","), 1):
            words |= dict.fromkeys(names.split(), day)
        for line in tr.plain("night.typed.words").splitlines():
            kind, spellings = line.split(": ")
            words |= dict.fromkeys(
                spellings.split(", "), Length(kind) if kind in tuple(Length) else kind
            )
    return words
