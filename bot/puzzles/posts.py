"""The daily post: when it is due, when it rests, and what it reports."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy.ext.asyncio import AsyncSession

from bot.jobs.pool import OPTIONAL
from bot.outbox.messages import Messages, Owner
from bot.outbox.recording import Event
from bot.puzzles.days import DAY, date_in, next_midnight
from bot.puzzles.lines import Line, line_of
from bot.puzzles.streaks import run_up_to
from db.engine import Database
from db.queries import people, puzzles
from db.queries.puzzles import PUZZLE_POSTS
from db.schema import Member, Message, PuzzlePost, Queue, Server

OWNER = "puzzle"
POST = "puzzle-post"  # its subject is the date's ordinal
MOST_UNPLAYED = 7


@dataclass(frozen=True)
class Announcement:
    """Today's puzzle, and how the server did up to yesterday."""

    server: Server
    line: Line
    solvers: Sequence[Member]
    streak: int


class PuzzlePosts:
    """The timer runs `attend` at each server's midnight."""

    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock

    async def settings(self, server_id: int) -> PuzzlePost | None:
        """None while it is off."""
        async with self._database.autocommit() as session:
            post = await session.get(PuzzlePost, server_id)
        return post if post and post.channel_id else None

    async def choose_channel(self, server_id: int, channel_id: int | None) -> None:
        """None turns it off. Today's post goes there only if no other channel has had it."""
        async with self._database.writing(server_id) as session:
            server = await people.ensure_server(session, server_id)
            post = await session.get(PuzzlePost, server_id) or PuzzlePost(server_id=server_id)
            messages = await self._messages(session, server_id)
            if channel_id != post.channel_id:
                for unsent in messages.find(POST):
                    messages.withdraw(unsent)
                    post.last_day = None
            post.channel_id, post.unplayed = channel_id, 0
            session.add(post)
            self._post_if_due(session, messages, server, post)

    async def attend(self, server_id: int) -> None:
        """It may run at any time, and should after the server's time zone has changed."""
        async with self._database.writing(server_id) as session:
            if post := await session.get(PuzzlePost, server_id):
                server = await session.get_one(Server, server_id)
                self._post_if_due(session, await self._messages(session, server_id), server, post)

    async def announcement(self, message: Message) -> Announcement | None:
        """None once its day is over."""
        async with self._database.reading() as session:
            server = await session.get(Server, message.owner_id)
            today = date.fromordinal(message.subject or 1)
            if server is None or today != date_in(server.time_zone, self._clock()):
                return None
            solvers = await puzzles.solvers(session, server.id, today - DAY)
            streak = run_up_to(today - DAY, await puzzles.days_solved(session, server.id))
        return Announcement(server, await OPTIONAL.run(line_of, today), solvers, streak)

    async def hear(self, messages: Messages, message: Message, event: Event) -> None:
        """The outbox's listener. A deleted channel turns the post off."""
        post = await messages.session.get(PuzzlePost, message.owner_id)
        if post and event == Event.GONE and post.channel_id == message.channel_id:
            post.channel_id = post.due_at = post.last_day = None

    def _post_if_due(
        self, session: AsyncSession, messages: Messages, server: Server, post: PuzzlePost
    ) -> None:
        now = self._clock()
        today = date_in(server.time_zone, now)
        is_due = today > (post.last_day or date.min)
        if post.channel_id is None or (is_due and post.unplayed >= MOST_UNPLAYED):
            post.due_at = None
            return
        if is_due and not server.erase_at:
            messages.add(POST, subject=today.toordinal(), channel_id=post.channel_id)
            post.last_day, post.unplayed = today, post.unplayed + 1
        _schedule(session, post, next_midnight(server.time_zone, now))

    async def _messages(self, session: AsyncSession, server_id: int) -> Messages:
        return await Messages.load(session, Owner(OWNER, server_id, server_id), self._clock())


def queue_of(server_id: int, channel_id: int | None) -> Queue:
    return Queue(OWNER, server_id, channel_id, None)


async def note_play(session: AsyncSession, server_id: int, now: datetime) -> None:
    """Someone is at a puzzle on this server, which wakes a post that rests."""
    if post := await session.get(PuzzlePost, server_id):
        post.unplayed = 0
        if post.channel_id and not post.due_at:
            _schedule(session, post, now)


def _schedule(session: AsyncSession, post: PuzzlePost, when: datetime) -> None:
    post.due_at = when
    PUZZLE_POSTS.note(session, post.server_id, post.server_id, when)
