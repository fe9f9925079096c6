"""What `/admin settings` says of the daily post."""

from bot.chat.core.failures import lacking_in, permission_names
from bot.chat.core.request import Request
from bot.chat.outbox.unposted import why_unposted
from bot.puzzles.posts import POST, queue_of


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
