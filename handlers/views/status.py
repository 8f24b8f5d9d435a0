"""The owner's figures."""

from datetime import UTC, datetime

from games.sessions.bura.state import BURA
from games.sessions.owner.status import Heartbeat, Status
from games.sessions.yurdon.state import YURDON
from handlers.text.markup import Html, lines, paragraphs, signed
from handlers.text.translator import Translator


def text(tr: Translator, status: Status, now: float) -> Html:
    house = {game: signed(status.house.get(game, 0)) for game in (BURA, YURDON)}
    backup = tr("status.no_backup")
    if status.last_backup is not None:
        utc = datetime.fromtimestamp(status.last_backup, UTC).strftime("%Y-%m-%d %H:%M")
        backup = tr("status.backup", utc=utc)
    return paragraphs(
        _running(tr, status.heartbeat, now) if status.heartbeat else None,
        lines(
            tr("status.today", **status.today._asdict()),
            tr("status.week", **status.week._asdict()),
            tr("status.open_games", games=status.open_games),
        ),
        tr("status.house", **house),
        lines(tr("status.database", megabytes=tr.decimal(status.database_bytes / 1e6)), backup),
    )


def _running(tr: Translator, heartbeat: Heartbeat, now: float) -> Html:
    hours, minutes = divmod(int(max(0, now - heartbeat.started_at)) // 60, 60)
    days, hours = divmod(hours, 24)
    used = heartbeat.budget_used
    return lines(
        tr("status.version", version=heartbeat.version),
        tr("status.uptime", days=days, hours=hours, minutes=minutes),
        tr("status.unpaced") if used is None else tr("status.budget", percent=round(100 * used)),
    )
