"""Bura's commands and buttons."""

import unicodedata
from functools import partial

from games.sessions import bura, promises
from handlers.amounts import ante_and_bonus
from handlers.views import bura as view
from handlers.views import fairness
from handlers.visits import Answer, Command, Tap


async def play(command: Command) -> None:
    stakes = ante_and_bonus(command.text) if command.text else None
    await command.manager.once(command.key, bura.command, command.person, stakes)


async def verify(command: Command) -> None:
    manager, person = command.manager, command.person.id
    proof = await manager.act(promises.proof, person)
    promised = partial(manager.act, promises.mark_promised, person, proof.hash)
    command.say(fairness.verify(await command.words(), proof), then=promised)


async def seed(command: Command) -> None:
    if not command.text:
        await verify(command)
        return
    chosen = " ".join(unicodedata.normalize("NFC", command.text).split())
    await command.manager.once(command.key, promises.set_seed, command.person.id, chosen)
    command.say((await command.words())("verify.seed_set", seed=chosen))


async def tap_ante(tap: Tap, session: int, played: int, ante: int) -> None:
    await tap.manager.once(tap.key, bura.choose_stakes, tap.person, session, played, ante, None)


async def tap_bonus(tap: Tap, session: int, played: int, bonus: int) -> None:
    await tap.manager.once(tap.key, bura.choose_stakes, tap.person, session, played, None, bonus)


async def tap_stakes(tap: Tap, session: int, played: int) -> None:
    await tap.manager.once(tap.key, bura.change_stakes, tap.person, session, played)


async def tap_deal(tap: Tap, session: int, played: int, ante: int, bonus: int) -> Answer | None:
    dealt = await tap.manager.once(tap.key, bura.tap_deal, tap.person, session, played, ante, bonus)
    return None if dealt else await tap.answer("fair.restored", popup=True)


async def tap_choice(tap: Tap, session: int, number: int, index: int, mark: int) -> None:
    await tap.manager.act(bura.choose, tap.person.id, session, number, index, mark)


async def tap_hint(tap: Tap, session: int, number: int) -> Answer:
    ranked = await tap.manager.look(bura.hint, tap.person.id, session, number)
    return Answer(view.hint(await tap.own_words(), ranked), popup=True)
