"""A wallet, a claim, and what to do when short."""

from collections.abc import Sequence

from games.sessions.players.wallet import TOP_UP_TO, Holder, Shortage, Step, Wallet
from handlers import buttons
from handlers.buttons import Row
from handlers.text.labels import inert, tidy
from handlers.text.markup import Html, lines
from handlers.text.translator import Translator
from storage.sessions import Place


def balance(tr: Translator, wallet: Wallet, holders: Sequence[Holder]) -> Html:
    more = None
    if wallet.claimable:
        more = tr("chips.daily_ready", chips=wallet.claimable)
    elif wallet.low:
        more = tr("advice.wait", minutes=wallet.minutes)
    with_friends = sum(holder.chips for holder in holders if holder.friends is not None)
    elsewhere = tr("chips.in_play") if wallet.in_play > with_friends else None
    where = lines(elsewhere, _with_friends(tr, holders))
    held = tr("chips.held", in_play=wallet.in_play) if wallet.in_play else None
    return lines(tr("chips.balance", free=wallet.free), held, where, more)


def claimed(before: Wallet) -> tuple[str, dict[str, int]]:
    """The key and values of the answer to a claim."""
    if chips := before.claimable:
        key = "chips.top_up" if before.top_up else "chips.daily"
        return key, {"chips": chips, "free": before.free + chips}
    if before.low:
        return "refused.top_up_spent", {"minutes": before.minutes}
    hours, minutes = divmod(before.minutes, 60)
    return "refused.daily_spent", {"hours": hours, "minutes": minutes, "floor": TOP_UP_TO}


def advice(tr: Translator, shortage: Shortage, in_group: bool = False) -> str:
    """The one step that works now. It is plain text, to serve in a pop-up too.

    A group is not told who anybody's friends are.
    """
    wallet, key = shortage.wallet, f"advice.{shortage.step}"
    if shortage.step is Step.FINISH:
        key += f".{_where(shortage.holders[0])}"
    step = tr.plain(
        key,
        chips=wallet.claimable,
        in_play=wallet.in_play,
        minutes=wallet.minutes,
        ante=shortage.ante,
    )
    held = None if in_group else _with_friends(tr, shortage.holders)
    return f"{step} {held}" if held else step


def step_button(
    tr: Translator, shortage: Shortage, place: Place, lower: buttons.ButtonData, bonus: int = 0
) -> Row:
    """`lower` chooses the largest ante that they can afford, and drops any bonus bet."""
    if shortage.step is Step.CLAIM:
        return [buttons.Daily().button(tr.plain("button.daily"), "success")]
    if shortage.step is Step.LOWER:
        key = "button.lower_no_bonus" if bonus else "button.lower"
        return [lower.button(tr.plain(key, chips=shortage.ante), "success")]
    if shortage.step is Step.FINISH and (holder := shortage.holders[0]).chat == place.chat:
        return [buttons.Resume(holder.session).button(tr.plain("button.resume"))]
    return []


def _where(holder: Holder) -> str:
    if holder.friends is not None:
        return "friends"
    return holder.kind if holder.chat > 0 else "group"


def _with_friends(tr: Translator, holders: Sequence[Holder]) -> str | None:
    held = [
        tr.plain("chips.held_with", chips=holder.chips, names=_called(tr, holder.friends))
        for holder in holders
        if holder.friends is not None
    ]
    return tr.plain("chips.with_friends", tables=", ".join(held)) if held else None


def _called(tr: Translator, names: Sequence[str]) -> str:
    known = (inert(tidy(name)) or tr.plain("names.nameless") for name in names)
    return ", ".join(known) or tr.plain("friends.nobody")
