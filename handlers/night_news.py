"""A booked night's timer, and what the group is told when it acts."""

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Transaction
from games.sessions.night import timer
from games.sessions.night.timer import Event, News
from games.sessions.players import history, invitations
from handlers.delivery.outbox import Outbox
from handlers.notices import Notices
from handlers.text.markup import Html, lines
from handlers.text.translator import Translator, translator
from handlers.views import league
from handlers.views.night import moment
from handlers.views.screen import Screen


async def on_deadline(manager: Manager, outbox: Outbox, chat: int) -> None:
    def act(tx: Transaction) -> None:
        if (news := timer.on_deadline(tx, chat)) is None:
            return
        notices, tr = Notices(manager, outbox, news.place), translator(news.language)
        if news.start is None:
            notices.post(tx, Screen(_word(tr, news)))
            return
        if podium := history.season_podium(tx, chat):
            notices.post(tx, Screen(league.podium(tr, *podium)))
        when = moment(tr, news.start.at, news.start.zone, "t")
        notices.mention(tx, tr, "night.news.opened", invitations.due_tonight(tx, chat), when=when)

    await manager.write(act)


def _word(tr: Translator, news: News) -> Html:
    plan = news.next if news.event is Event.MISSED else None
    following = tr("night.next", when=moment(tr, plan.at, plan.zone)) if plan else None
    return lines(tr(f"night.news.{news.event}"), following)
