"""The seasons, wired."""

from typing import NamedTuple

from bot.core import Core
from bot.people.feature import People
from bot.seasons import personal, role
from bot.seasons.admin import SeasonAdmin
from bot.seasons.corrections import Corrections
from bot.seasons.crowning import Crownings
from bot.seasons.leaderboards import Leaderboards
from db.due import SEASON_ENDS
from db.queries.corrections import CORRECTIONS


class Seasons(NamedTuple):
    admin: SeasonAdmin
    corrections: Corrections
    crownings: Crownings
    champion_role: role.ChampionRole
    leaderboards: Leaderboards


def set_up_seasons(core: Core, people: People) -> Seasons:
    database, clock = core.database, core.clock
    corrections = Corrections(database, clock, core.long_jobs)
    crownings = Crownings(database, clock)
    admin = SeasonAdmin(database, clock, corrections)
    core.timer.watch(SEASON_ENDS, admin.roll_over)
    core.timer.watch(CORRECTIONS, corrections.attend)
    core.outbox.listeners[role.OWNER] = crownings.hear
    people.privacy.features.append(personal.PERSONAL_DATA)
    champion_role = role.ChampionRole(database, clock)
    return Seasons(admin, corrections, crownings, champion_role, Leaderboards(database))
