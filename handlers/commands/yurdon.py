"""Yurdon's commands and buttons."""

from games.sessions import seating, turns
from games.sessions.seating import Address
from games.yurdon.hand import MIN_STACK_ANTES
from handlers.amounts import amount
from handlers.views.yurdon_hand import scored
from handlers.visits import Answer, Command, Tap, Visit


async def open_table(command: Command) -> None:
    ante = amount(command.text) if command.text else None
    await command.manager.once(command.key, seating.open_table, command.place, command.person, ante)


async def bet(command: Command) -> None:
    chips = amount(command.text)
    await command.manager.once(command.key, turns.bet, command.place, command.person.id, chips)


async def bet_by_number(command: Command, replying_to: int | None) -> bool:
    place, person, chips = command.place, command.person.id, amount(command.text)
    return await command.manager.once(
        command.key, turns.bet_by_number, place, person, chips, replying_to
    )


async def leave(command: Command) -> None:
    in_hand = await command.manager.once(
        command.key, seating.leave, command.place, command.person.id
    )
    if not command.place.private:  # where the table closes in plain view
        command.say((await command.words())(_left(in_hand)))


async def close(command: Command) -> None:
    admin = await _acts_as_admin(command, command.place)
    later = await command.manager.once(
        command.key, seating.close, command.place, command.person.id, admin
    )
    command.say((await command.words())("table.closing" if later else "table.closed.asked"))


async def tap_join(tap: Tap, session: int) -> Answer:
    table, dealt_in = await tap.manager.once(
        tap.key, seating.join, (tap.place.chat, session), tap.person
    )
    if not dealt_in:
        return await tap.answer("seat.short", popup=True, least=MIN_STACK_ANTES * table.ante)
    return await tap.answer("seat.next_hand" if table.dealt else "seat.taken")


async def tap_leave(tap: Tap, session: int) -> Answer:
    address = (tap.place.chat, session)
    in_hand = await tap.manager.once(tap.key, seating.leave, address, tap.person.id)
    return await tap.answer(_left(in_hand))


async def tap_deal(tap: Tap, session: int, played: int) -> None:
    await tap.manager.once(tap.key, turns.deal, (tap.place.chat, session), tap.person, played)


async def tap_move(
    tap: Tap, session: int, number: int, step: int, chips: int, show: int
) -> Answer | None:
    address, turn = (tap.place.chat, session), (number, step)
    unmade = await tap.manager.act(
        turns.tap_move, address, tap.person.id, turn, chips, bool(show), tap.key
    )
    return await tap.answer("seat.confirm", popup=True, chips=unmade.chips) if unmade else None


async def tap_my_cards(tap: Tap, session: int) -> Answer:
    cards = await tap.manager.look(turns.own_cards, (tap.place.chat, session), tap.person.id)
    words = await tap.own_words()
    return Answer(words.plain("score.popup", **scored(words, cards)), popup=True)


async def tap_add_computer(tap: Tap, session: int) -> None:
    address = (tap.place.chat, session)
    admin = await _acts_as_admin(tap, address)
    await tap.manager.once(tap.key, seating.add_computer, address, tap.person.id, admin)


async def tap_remove_computer(tap: Tap, session: int) -> None:
    address = (tap.place.chat, session)
    admin = await _acts_as_admin(tap, address)
    await tap.manager.once(tap.key, seating.remove_computer, address, tap.person.id, admin)


async def _acts_as_admin(visit: Visit, address: Address) -> bool:
    """The host needs no rights, which saves asking Telegram."""
    host = await visit.manager.look(seating.is_host, address, visit.person.id)
    return not host and await visit.is_admin()


def _left(in_hand: bool) -> str:
    return "seat.left_hand" if in_hand else "seat.left"
