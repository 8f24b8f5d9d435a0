"""Starting the day's challenge, answering it, and posting the score."""

from dataclasses import replace

from games.bura.hand import choices
from games.odds import puzzles
from games.sessions.challenge.state import ATTEMPT, CHALLENGE, HANDS, PUZZLES, Answer, Attempt
from games.sessions.core.transaction import Person, Refused, Stale, Transaction
from storage import challenges, people, sessions
from storage.challenges import Score
from storage.sessions import Place, Session


def start(tx: Transaction, place: Place, person: Person) -> None:
    """There is one attempt a day, so today's is shown where it stands."""
    style = tx.style(place, person.language)
    session = next(iter(sessions.open_in(tx.db, CHALLENGE, person.id)), None)
    attempt = ATTEMPT.load(session.state) if session else None
    if attempt is None or not _still_stands(attempt, tx.today):
        attempt = Attempt(style, tx.today, _todays_puzzles(tx))
    state = ATTEMPT.dump(replace(attempt, style=style))
    session = session or tx.create(CHALLENGE, place, state)
    sessions.save(tx.db, session._replace(state=state))
    tx.bring_down(session, place)


def answer(
    tx: Transaction, person: Person, session_id: int, day: int, number: int, index: int
) -> None:
    session, attempt = _at(tx, person, session_id, day, number, answered=False)
    puzzle = attempt.puzzles[number]
    worths = puzzles.worths(puzzle)
    cost = float(max(worths.values()) - worths[choices(puzzle.cards)[index]])
    attempt = replace(attempt, answers=(*attempt.answers, Answer(index, cost)))
    if len(attempt.answers) == len(attempt.puzzles):
        costs = [each.cost for each in attempt.answers]
        before = challenges.score(tx.db, person.id, day - 1)
        total = round(sum(costs), 2)  # so that equal totals are equal floats, and share a place
        score = Score(day, costs.count(0), total, before.streak + 1 if before else 1)
        challenges.save_score(tx.db, person.id, score)
    tx.save(session._replace(state=ATTEMPT.dump(attempt)))


def go_on(tx: Transaction, person: Person, session_id: int, day: int, number: int) -> None:
    session, attempt = _at(tx, person, session_id, day, number, answered=True)
    tx.save(session._replace(state=ATTEMPT.dump(replace(attempt, number=number + 1))))


def post_score(tx: Transaction, chat: int, person: Person) -> tuple[Score, dict[int, str]]:
    """Put today's score in that group's /top. Returns it, and their name if it is known."""
    score = challenges.score(tx.db, person.id, tx.today)
    if score is None:
        raise Refused("no_score")
    if not challenges.post(tx.db, chat, tx.today, person.id):
        raise Refused("score_posted")
    people.set_name(tx.db, person.id, person.name, unless_forgotten=True)
    return score, people.names(tx.db, [person.id])


def streak(tx: Transaction, person: int) -> int:
    """Yesterday's stands until today is over."""
    latest = challenges.score(tx.db, person, tx.today) or challenges.score(
        tx.db, person, tx.today - 1
    )
    return latest.streak if latest else 0


def _still_stands(attempt: Attempt, today: int) -> bool:
    """Tomorrow's does too: the system clock may have been set back over midnight."""
    under_way = 0 < len(attempt.answers) < len(attempt.puzzles)
    return attempt.day in (today, today + 1) or (attempt.day == today - 1 and under_way)


def _todays_puzzles(tx: Transaction) -> tuple[puzzles.Puzzle, ...]:
    """They are drawn when first asked for, so nothing stored foretells them."""
    if stored := challenges.hands(tx.db, tx.today):
        return PUZZLES.load(stored)
    drawn = puzzles.draw(HANDS, tx.randomness.source)
    challenges.save_hands(tx.db, tx.today, PUZZLES.dump(drawn))
    return drawn


def _at(
    tx: Transaction, person: Person, session_id: int, day: int, number: int, answered: bool
) -> tuple[Session, Attempt]:
    session = tx.tapped(CHALLENGE, person.id, session_id)
    attempt = ATTEMPT.load(session.state)
    if (attempt.day, attempt.number, attempt.answered) != (day, number, answered):
        raise Stale("outdated")
    return session, replace(attempt, style=tx.style(Place(session.chat), person.language))
