"""Whether a table's people are still members of its server, in good standing."""

from collections.abc import Awaitable, Callable

# Given a server and a user. It asks Discord, so it is never called inside a transaction.
MemberCheck = Callable[[int, int], Awaitable[bool]]


class MustCheckMembers(Exception):
    """A change would pay these users. It is rolled back, and made again once they are checked."""

    def __init__(self, server_id: int, user_ids: list[int]) -> None:
        super().__init__(server_id)
        self.server_id, self.user_ids = server_id, user_ids
