"""What a typed word means. The catalogues' `[typed]` sections count in every chat."""

import re
from functools import cache

from handlers.text.translator import languages, translator


@cache
def meanings(section: str) -> dict[str, str]:
    """The key under which each folded spelling is listed."""
    prefix = f"typed.{section}."
    return {
        fold(spelling): key.removeprefix(prefix)
        for language in languages()
        for key, spellings in translator(language).messages.items()
        if key.startswith(prefix)
        for spelling in spellings.split(",")
    }


def fold(words: str) -> str:
    return re.sub(r"[\s'’-]", "", words.casefold().replace("ё", "е"))
