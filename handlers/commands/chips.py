"""/balance and /daily."""

from games.sessions import wallet
from handlers.visits import Command
from handlers.words import lines


async def balance(command: Command) -> None:
    free, in_play, daily_ready = await command.manager.act(wallet.wallet, command.person.id)
    words, more = await command.words(), None
    if daily_ready:
        more = words("chips.daily_ready", chips=wallet.DAILY_CHIPS)
    elif free + in_play < wallet.TOP_UP_TO:
        more = words("chips.low", floor=wallet.TOP_UP_TO)
    where = words("chips.in_play") if in_play else None
    command.say(lines(words("chips.balance", free=free, in_play=in_play), where, more))


async def daily(command: Command) -> None:
    chips, free, top_up = await command.manager.once(command.key, wallet.claim, command.person.id)
    words = await command.words()
    command.say(words("chips.top_up" if top_up else "chips.daily", chips=chips, free=free))
