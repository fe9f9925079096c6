"""The daily puzzle, wired."""

from typing import NamedTuple

from sqlalchemy import select

from bot.core import Core
from bot.people.feature import People
from bot.people.privacy import PersonalData, Queries
from bot.puzzles.attempts import Attempts
from bot.puzzles.posts import OWNER, PuzzlePosts
from db.queries.people import member_ids
from db.queries.puzzles import PUZZLE_POSTS
from db.schema import PuzzleAttempt, PuzzleSolver


class Puzzles(NamedTuple):
    attempts: Attempts
    posts: PuzzlePosts


def set_up_puzzles(core: Core, people: People) -> Puzzles:
    posts = PuzzlePosts(core.database, core.clock)
    core.timer.watch(PUZZLE_POSTS, posts.attend)
    core.outbox.listeners[OWNER] = posts.hear
    people.privacy.features.append(PersonalData(download))  # their tries are deleted with them
    return Puzzles(Attempts(core.database, core.clock), posts)


def download(user_id: int) -> Queries:
    solved = PuzzleSolver.member_id.in_(member_ids(user_id))
    return {
        "puzzle_attempts": select(PuzzleAttempt.__table__).filter_by(person_id=user_id),
        "puzzle_solvers": select(PuzzleSolver.__table__).where(solved),
    }
