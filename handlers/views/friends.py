"""What only a table of friends shows: its link, an invitation to it, and the running score."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from telegram import InlineKeyboardButton

from games.sessions.yurdon.friends import LINK, Invitation
from games.sessions.yurdon.venues import Friends
from handlers import buttons
from handlers.buttons import Row
from handlers.text.labels import inert, tidy
from handlers.text.markup import Html, join, lines
from handlers.text.translator import Translator
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster


def invitation(tr: Translator, invited: Invitation, rematch: bool = False) -> Screen:
    named = LINK.fullmatch(invited.link)
    assert named
    opener = inert(tidy(invited.opener)) or tr.plain("names.nameless")
    if invited.buy_in is None:
        stakes = tr("friends.ante", ante=invited.ante)
    else:
        stakes = tr("friends.tournament" + "_paid" * bool(invited.buy_in), chips=invited.buy_in)
    text = lines(
        tr("friends.rematch" if rematch else "friends.invitation", name=opener),
        None if rematch else tr("table.pitch"),
        stakes,
        tr("table.seats", taken=invited.seated, most=Friends.seats),
    )
    accept = buttons.JoinFriends(int(named[1]), named[2]).button(tr.plain("button.join"), "primary")
    return Screen(text, [[accept]], rings=rematch)


def link_line(tr: Translator, username: str, link: str) -> Html:
    return tr("friends.link", url=_url(username, link))


def share_button(tr: Translator, username: str, link: str) -> Row:
    query = urlencode(
        {"url": _url(username, link), "text": tr.plain("friends.shared")}, quote_via=quote
    )
    return [InlineKeyboardButton(tr.plain("friends.share"), url=f"https://t.me/share/url?{query}")]


def scores(tr: Translator, by_rival: Mapping[int, tuple[int, int]], names: Roster) -> Html | None:
    each = (
        tr("friends.against", name=names[rival], won=won, lost=lost)
        for rival, (won, lost) in by_rival.items()
    )
    return tr("friends.score", scores=join(", ", each)) if by_rival else None


def _url(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"
