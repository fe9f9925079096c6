"""Why the seasons say no."""

from bot.refusals import Reason


class SeasonRefusal(Reason):
    NO_SEASON_YET = "no-season-yet"
    NO_SUCH_SEASON = "no-such-season"
    SEASON_ALREADY_ENDED = "season-already-ended"
    NOTHING_TO_VOID = "nothing-to-void"
    ALREADY_VOID = "already-void"
    TOO_MANY_VOIDS = "too-many-voids"
    ROLE_POWERFUL = "role-powerful"
    ROLE_TOO_STRONG = "role-too-strong"
    ALREADY_EXCLUDED = "already-excluded"
    NOT_EXCLUDED = "not-excluded"
    NOT_A_PERSON = "not-a-person"
