"""What only a table of friends shows: its link, an invitation to it, and the running score."""

from collections.abc import Mapping, Sequence
from urllib.parse import quote, urlencode

from telegram import InlineKeyboardButton

from games.sessions.yurdon.friends import LINK, Invitation
from games.sessions.yurdon.own_tables import Summary
from games.sessions.yurdon.venues import Friends
from handlers import buttons
from handlers.buttons import Row
from handlers.text.labels import inert, labels, tidy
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


def other_tables(tr: Translator, others: Sequence[Summary], viewer: int | None) -> Html | None:
    listed = (_other_table(tr, number, other, viewer) for number, other in enumerate(others, 1))
    return lines(tr("friends.others"), *listed) if others else None


def to_other_tables(tr: Translator, others: Sequence[Summary]) -> list[Row]:
    numbered = [buttons.Resume(t.session).button(str(n)) for n, t in enumerate(others, 1)]
    return [numbered, [buttons.NewTable().button(tr.plain("friends.new_table"))]]


def scores(tr: Translator, by_rival: Mapping[int, tuple[int, int]], names: Roster) -> Html | None:
    each = (
        tr("friends.against", name=names[rival], won=won, lost=lost)
        for rival, (won, lost) in by_rival.items()
    )
    return tr("friends.score", scores=join(", ", each)) if by_rival else None


def _other_table(tr: Translator, number: int, other: Summary, viewer: int | None) -> Html:
    names = Roster(labels(tr, other.friends, other.friends))
    if other.to_act is None:
        turn = tr("friends.between_hands")
    elif other.to_act == viewer:
        turn = tr("friends.your_turn")
    else:
        turn = tr("table.their_turn", name=names[other.to_act])
    company = ", ".join(names[friend] for friend in other.friends) or tr.plain("friends.nobody")
    return tr("friends.other", number=number, names=company, turn=turn)


def _url(username: str, payload: str) -> str:
    return f"https://t.me/{username}?start={payload}"
