"""The daily post, and what `/admin settings` says of it."""

from collections.abc import Collection

from bot.chat.core import Request, Services
from bot.chat.core.failures import lacking_in, permission_names
from bot.chat.outbox.errors import why_unposted
from bot.chat.outbox.kinds import Draft, renders
from bot.chat.puzzles.board import Board, heading, level
from bot.chat.puzzles.screens import solve_button
from bot.chat.ui.names import and_more, told_apart
from bot.chat.ui.text import bold, lines, small, words_for
from bot.locales import Words
from bot.puzzles.posts import POST, Announcement, queue_of
from db.schema import Message

MOST_NAMES = 10


@renders(POST)
async def daily_post(services: Services, message: Message) -> Draft:
    found = await services.puzzles.posts.announcement(message)
    if found is None:
        return Draft()
    say, day = words_for(found.server), found.line.puzzle.day
    board = Board(found.line, say)
    shared = await services.seasons.leaderboards.shared_names(found.server.id)
    return Draft(
        [
            lines(heading(day, say), small(level(day, say)), board.goal()),
            board.picture().or_else(board.monkeys),
            _yesterday(found, shared, say),
            [solve_button(day, say)],
        ],
        is_optional=True,
    )


def _yesterday(found: Announcement, shared: Collection[str], say: Words) -> str:
    if not found.solvers:
        return say("puzzle-no-solvers")
    named = told_apart({each.id: each.name for each in found.solvers[:MOST_NAMES]}, say, shared)
    names = and_more(map(bold, named.values()), len(found.solvers) - MOST_NAMES, say)
    return lines(say("puzzle-solvers", names=names), say("puzzle-server-streak", days=found.streak))


async def about_puzzle(request: Request) -> str:
    say, guild = request.say, request.interaction.guild
    post = await request.services.puzzles.posts.settings(request.server_id)
    if post is None:
        return say("admin-puzzle-off")
    mention = f"<#{post.channel_id}>"
    told = say("admin-puzzle-on" if post.due_at else "admin-puzzle-resting", channel=mention)
    channel = guild and guild.get_channel_or_thread(post.channel_id or 0)
    if channel and (missing := lacking_in(channel)):
        names = permission_names(missing, say)
        told += f"\n⚠️ {say('refused-channel-barred', channel=mention, permissions=names)}"
    elif trouble := await why_unposted(request, queue_of(post.server_id, post.channel_id), POST):
        told += f"\n{trouble}"
    return told
