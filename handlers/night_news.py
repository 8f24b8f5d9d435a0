"""A booked night's timer, and what the group is told when it acts."""

from functools import partial

from games.sessions.core.manager import Manager
from games.sessions.core.transaction import Transaction
from games.sessions.night import timer
from games.sessions.night.timer import Event, News
from games.sessions.players import history, invitations
from games.sessions.players.invitations import MOST_MENTIONS
from handlers.delivery import stored_replies
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from handlers.text.labels import labels
from handlers.text.markup import Html, join, lines
from handlers.text.translator import translator
from handlers.views import league
from handlers.views.night import moment
from handlers.views.screen import Screen
from handlers.views.yurdon_hand import Roster


async def on_deadline(manager: Manager, outbox: Outbox, chat: int) -> None:
    def act(tx: Transaction) -> None:
        if (news := timer.on_deadline(tx, chat)) is None:
            return
        opened = news.event is Event.OPENED
        invited = invitations.due(tx, chat, opener=chat) if opened else {}

        # Having this to do afterwards also keeps the message from riding on a table's, unheard.
        async def then(message_id: int) -> None:
            await manager.write(invitations.sent, chat, [*invited])

        texts = _calls(news, invited | timer.to_remind(tx, chat)) if opened else [_word(news)]
        screens = [Screen(text, rings=opened) for text in texts]
        if opened and (podium := history.season_podium(tx, chat)):
            screens.insert(0, Screen(league.podium(translator(news.language), *podium)))
        for screen in screens:
            reply = Reply(news.place, 0, screen.text, screen, then=then)
            tx.after_commit.append(partial(outbox.reply, stored_replies.store(tx, reply)))

    await manager.write(act)


def _calls(news: News, people: dict[int, str]) -> list[Html]:
    tr = translator(news.language)
    mentions = [*map(Roster(labels(tr, people, people)).mention, people)]
    return [
        tr("night.news.opened", names=join(", ", mentions[first : first + MOST_MENTIONS]))
        for first in range(0, len(mentions), MOST_MENTIONS)
    ]


def _word(news: News) -> Html:
    tr, plan = translator(news.language), news.next
    following = tr("night.next", when=moment(tr, plan.at, plan.zone)) if plan else None
    return lines(tr(f"night.news.{news.event}"), following)
