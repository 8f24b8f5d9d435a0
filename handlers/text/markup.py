"""HTML in which users' text stays text."""

import html
import re
from collections.abc import Iterable


class Html(str):
    """Markup of our own. Any other string is escaped on its way into a message."""

    __slots__ = ()


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def unmarked(text: Html) -> str:
    return html.unescape(re.sub("<[^>]*>", "", text))


def join(between: str, parts: Iterable[str | None]) -> Html:
    return Html(between.join(escape(part) for part in parts if part))


def lines(*parts: str | None) -> Html:
    return join("\n", parts)


def paragraphs(*parts: str | None) -> Html:
    return join("\n\n", parts)


def quote(text: str) -> Html:
    return Html(f"<blockquote>{escape(text)}</blockquote>" if text else "")


def signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "−") if chips else "±0"
