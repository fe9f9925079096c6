"""What the puzzles store about a person. Their tries are deleted with them."""

from sqlalchemy import select

from bot.people.privacy import PersonalData, Queries
from db.people import member_ids
from db.schema import PuzzleAttempt, PuzzleSolver


def download(user_id: int) -> Queries:
    solved = PuzzleSolver.member_id.in_(member_ids(user_id))
    return {
        "puzzle_attempts": select(PuzzleAttempt.__table__).filter_by(person_id=user_id),
        "puzzle_solvers": select(PuzzleSolver.__table__).where(solved),
    }


PERSONAL_DATA = PersonalData(download)
