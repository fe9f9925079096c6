"""People and servers, wired. Other features add what they store, and what a removal ends."""

from typing import NamedTuple

from bot.core import Core
from bot.people import erasure_cleanup
from bot.people.people import Preferences
from bot.people.privacy import Privacy
from bot.people.servers import Servers
from db.queries.traces import EXPIRIES
from db.upkeep.erasures import UNFINISHED


class People(NamedTuple):
    preferences: Preferences
    privacy: Privacy
    servers: Servers


def set_up_people(core: Core) -> People:
    privacy = Privacy(core.database, core.clock, core.long_jobs)
    privacy.features.append(erasure_cleanup.PERSONAL_DATA)
    core.at_start.append(privacy.catch_up)
    core.timer.watch(UNFINISHED, privacy.attend)
    core.timer.watch(EXPIRIES, privacy.forget_expired)
    servers = Servers(core.database, core.clock, core.long_jobs)
    return People(Preferences(core.database), privacy, servers)
