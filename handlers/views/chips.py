"""A wallet, a claim, and what to do when short."""

from games.sessions.players.wallet import TOP_UP_TO, Shortage, Step, Wallet
from handlers import buttons
from handlers.buttons import Row
from handlers.text.markup import Html, lines
from handlers.text.translator import Translator
from storage.sessions import Place


def balance(tr: Translator, wallet: Wallet) -> Html:
    more = None
    if wallet.claimable:
        more = tr("chips.daily_ready", chips=wallet.claimable)
    elif wallet.low:
        more = tr("advice.wait", minutes=wallet.minutes)
    where = tr("chips.in_play") if wallet.in_play else None
    return lines(tr("chips.balance", free=wallet.free, in_play=wallet.in_play), where, more)


def claimed(before: Wallet) -> tuple[str, dict[str, int]]:
    """The key and values of the answer to a claim."""
    if chips := before.claimable:
        key = "chips.top_up" if before.top_up else "chips.daily"
        return key, {"chips": chips, "free": before.free + chips}
    if before.low:
        return "refused.top_up_spent", {"minutes": before.minutes}
    hours, minutes = divmod(before.minutes, 60)
    return "refused.daily_spent", {"hours": hours, "minutes": minutes, "floor": TOP_UP_TO}


def advice(tr: Translator, shortage: Shortage) -> str:
    """The one step that works now. It is plain text, to serve in a pop-up too."""
    wallet, holder, key = shortage.wallet, shortage.holder, f"advice.{shortage.step}"
    if holder:
        key += f".{holder.kind}" if holder.chat > 0 else ".group"
    return tr.plain(
        key,
        chips=wallet.claimable,
        in_play=wallet.in_play,
        minutes=wallet.minutes,
        ante=shortage.ante,
    )


def step_button(
    tr: Translator, shortage: Shortage, place: Place, lower: buttons.ButtonData, bonus: int = 0
) -> Row:
    """`lower` chooses the largest ante that they can afford, and drops any bonus bet."""
    if shortage.step is Step.CLAIM:
        return [buttons.Daily().button(tr.plain("button.daily"), "success")]
    if shortage.step is Step.LOWER:
        key = "button.lower_no_bonus" if bonus else "button.lower"
        return [lower.button(tr.plain(key, chips=shortage.ante), "success")]
    if shortage.holder and shortage.holder.chat == place.chat:
        return [buttons.Resume(shortage.holder.session).button(tr.plain("button.resume"))]
    return []
