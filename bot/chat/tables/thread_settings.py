"""What `/admin settings` says of threads."""

from bot.chat.request import Request
from bot.chat.tables.screens.table import table_name
from bot.chat.tables.threads import why_no_thread
from bot.chat.text import lines
from bot.chat.visibility import visible
from db.schema import Server


async def about_threads(request: Request, server: Server) -> str:
    """Whether they are on, and why games go without: here and now, and lately elsewhere."""
    say, here = request.say, request.interaction
    told = [say("admin-threads-on" if server.wants_threads else "admin-threads-off")]
    why_not_here = server.wants_threads and why_no_thread(
        here.client.get_channel(here.channel_id or 0)
    )
    if why_not_here:
        told.append(say("no-thread-here", why=say(f"no-thread-{why_not_here}")))
    told += [
        say(
            "no-thread-for",
            table=table_name(table, say),
            channel=f"<#{table.channel_id}>",
            why=say(f"no-thread-{table.thread_trouble}"),
        )
        for table in await visible(
            here, await request.services.tables.delivery.without_a_thread(server.id)
        )
        if not (why_not_here and table.channel_id == here.channel_id)
    ]
    return lines(*told)
