"""Just enough of a table or an event to tell whether one viewer may see it."""

from typing import NamedTuple


class Placed(NamedTuple):
    """`user_ids` has at most the viewer."""

    id: int
    channel_id: int | None
    user_ids: list[int]
