"""Staking, dealing and settling Bura hands."""

from dataclasses import replace
from fractions import Fraction

from games.bura import pay
from games.bura.hand import choices
from games.bura.tricks import arrange
from games.cards import Cards
from games.odds.values import values
from games.sessions import promises
from games.sessions.sitting import SETTLED, SITTING, Settled, Sitting, Wager, chips_needed
from games.sessions.wallet import free_chips
from games.sessions.work import BURA, DEFAULT_ANTE, House, Person, Refused, Stale, Work
from storage import history, ledger, sessions
from storage.sessions import Place, Session

_ANTES = (2, 10, 20, 50, 100, 200)
_BONUSES = (0, 1, 5, 10)


def antes_offered(house: House) -> list[int]:
    return [ante for ante in _ANTES if ante <= house.bura_max_ante]


def bonuses_offered(house: House) -> list[int]:
    return [bonus for bonus in _BONUSES if bonus <= house.bura_max_bonus]


def command(work: Work, person: Person, stakes: tuple[int, int] | None) -> None:
    """Show the unfinished hand if there is one. Otherwise deal, or offer the stakes."""
    if stakes:
        _check_limits(work, *stakes)
    session, sitting = _sit(work, person)
    if stakes and not sitting.wager:
        _deal(work, session, sitting, person, *stakes, hash_in_view=False)
    else:
        _post_anew(work, session, replace(sitting, interrupted=bool(stakes)), person)


def change_stakes(work: Work, person: Person, session_id: int, played: int) -> None:
    _post_anew(work, *_between_hands(work, person, session_id, played), person)


def choose_stakes(
    work: Work, person: Person, session_id: int, played: int, ante: int | None, bonus: int | None
) -> None:
    session, sitting = _between_hands(work, person, session_id, played)
    chosen = (sitting.ante if ante is None else ante, sitting.bonus if bonus is None else bonus)
    _check_offered(work, sitting, *chosen)
    if chosen != (sitting.ante, sitting.bonus):
        _save(work, session, replace(sitting, ante=chosen[0], bonus=chosen[1]))


def tap_deal(
    work: Work, person: Person, session_id: int, played: int, ante: int, bonus: int
) -> bool:
    """False if the promised secret was lost in a restore: a new hash is offered instead."""
    session, sitting = _between_hands(work, person, session_id, played)
    _check_offered(work, sitting, ante, bonus)
    _check_limits(work, ante, bonus)
    if promises.next_hash(work, person.id) is None:
        _post_anew(work, session, sitting, person)
        return False
    _deal(work, session, sitting, person, ante, bonus, hash_in_view=True)
    return True


def choose(work: Work, person: int, session_id: int, number: int, index: int, mark: int) -> None:
    """Fold or lead, by the choice's place in the hand's list."""
    session, sitting, wager = _in_hand(work, person, session_id, number)
    if mark != wager.mark:
        raise Stale("old_button")
    legal = choices(wager.deal.player)
    if index >= len(legal):
        raise Refused("unknown_button")
    ranked = values(wager.deal.trump, wager.deal.player)
    (best, most), choice = ranked[0], legal[index]
    settled = Settled(wager, choice, best, float(most - dict(ranked)[choice]))
    net = sum(settled.payouts)
    paid = {person: wager.set_aside + net, ledger.HOUSE: -net}
    ledger.post(work.db, work.now, "result", ledger.session_account(session.id), paid)
    ledger.hold(work.db, session.id, {person: wager.set_aside}, {})
    record, mistakes = SETTLED.dump(settled), settled.cost * wager.ante
    history.add(work.db, BURA, session.id, number, work.now, record, {person: net}, mistakes)
    promises.next_seeds(work, person)
    # A hash shown only with the cards has to stay in the chat, so that message is not edited.
    copy = sitting.copy + (not wager.promised)
    _save(work, session, replace(sitting, played=number, wager=None, copy=copy, on_result=True))


def hint(work: Work, person: int, session_id: int, number: int) -> list[tuple[Cards, Fraction]]:
    deal = _in_hand(work, person, session_id, number)[2].deal
    return values(deal.trump, deal.player)


def _sit(work: Work, person: Person) -> tuple[Session, Sitting]:
    place = Place(person.id)
    if session := sessions.open_at(work.db, BURA, place):
        return session, SITTING.load(session.state)
    free_chips(work, person.id)
    sitting = Sitting(work.style(place, person.language), DEFAULT_ANTE)
    return sessions.create(work.db, BURA, place, SITTING.dump(sitting)), sitting


def _between_hands(
    work: Work, person: Person, session_id: int, played: int
) -> tuple[Session, Sitting]:
    session = work.tapped(BURA, person.id, session_id)
    sitting = SITTING.load(session.state)
    if sitting.wager:
        raise Stale("bura_running")
    if played != sitting.played:
        raise Stale("old_button")
    return session, sitting


def _in_hand(
    work: Work, person: int, session_id: int, number: int
) -> tuple[Session, Sitting, Wager]:
    session = work.tapped(BURA, person, session_id)
    sitting = SITTING.load(session.state)
    if not sitting.wager or sitting.wager.number != number:
        raise Stale("hand_over")
    return session, sitting, sitting.wager


def _largest_ante(house: House) -> int:
    return house.bura_max_ante // 2 * 2  # the setting may be odd


def _check_limits(work: Work, ante: int, bonus: int) -> None:
    most_ante, most_bonus = _largest_ante(work.house), work.house.bura_max_bonus
    if ante % 2 or not (pay.MIN_ANTE <= ante <= most_ante and 0 <= bonus <= most_bonus):
        raise Refused("bura_stakes", least=pay.MIN_ANTE, most=most_ante, bonus=most_bonus)


def _check_offered(work: Work, sitting: Sitting, ante: int, bonus: int) -> None:
    antes, bonuses = antes_offered(work.house), bonuses_offered(work.house)
    if ante not in (*antes, sitting.ante) or bonus not in (*bonuses, sitting.bonus):
        raise Refused("unknown_button")


def _post_anew(work: Work, session: Session, sitting: Sitting, person: Person) -> None:
    if not sitting.wager:
        promises.next_seeds(work, person.id)
    sitting = replace(
        sitting,
        style=work.style(session.place, person.language),
        ante=min(sitting.ante, _largest_ante(work.house)),
        bonus=min(sitting.bonus, work.house.bura_max_bonus),
        copy=sitting.copy + 1,
        on_result=False,
    )
    _save(work, session, sitting)


def _deal(
    work: Work,
    session: Session,
    sitting: Sitting,
    person: Person,
    ante: int,
    bonus: int,
    hash_in_view: bool,
) -> None:
    needed, free = chips_needed(ante, bonus), free_chips(work, person.id)
    if free < needed:
        raise Refused("bura_short", needed=needed, free=free)
    secret, seed, promised = promises.spend(work, person.id, hash_in_view)
    deal = work.chance.bura_deal(secret, seed)
    deal = replace(
        deal, player=arrange(deal.player, deal.trump), dealer=arrange(deal.dealer, deal.trump)
    )
    ledger.post(work.db, work.now, "deal", ledger.session_account(session.id), {person.id: -needed})
    ledger.hold(work.db, session.id, {}, {person.id: needed})
    wager = Wager(sitting.played + 1, ante, bonus, deal, secret, seed, promised)
    style = work.style(session.place, person.language)
    _save(work, session, Sitting(style, ante, bonus, sitting.played, wager, sitting.copy + 1))


def _save(work: Work, session: Session, sitting: Sitting) -> None:
    work.save(session._replace(state=SITTING.dump(sitting)))
