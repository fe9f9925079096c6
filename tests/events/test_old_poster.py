from datetime import UTC, datetime

from bot.outbox.messages import Messages, Owner
from bot.outbox.wanted import Wanted
from db.schema import Message


async def test_a_message_that_names_no_facts_is_left_as_it_stands(database):
    """As the poster of an event that ended over a month ago."""
    poster = Message(kind="poster", channel_id=1, keep=True, repost=False, revision=1, digest=7)
    async with database.reading() as session:
        messages = Messages(session, Owner("event", 1, 1), datetime.now(UTC), [poster])
        await messages.want([Wanted("poster", channel_id=1)])
    assert (poster.revision, poster.send_at, poster.withdrawn) == (1, None, None)
