"""Keeps what a release stores: `python -m tests.releases.record VERSION`.

Run it on that release's code, and never again once the release is out. It fails until its scenes
leave a row in every table. The tests know tables and events by their numbers, so add new scenes at
the end.
"""

import asyncio

from db.schema import Base
from tests.backstage import Stacked, game_with_places
from tests.chat.erasing import erase
from tests.chat.nights import Night
from tests.club import Game
from tests.puzzles.solving import miss, solve
from tests.releases.recording import folder_to_record, recorded

EMPTY_AT_REST = {"corrections", "debts"}  # tables whose rows last only as long as a job


async def tap_through(person, screen, *labels):
    for label in labels:
        screen = await person.click(screen, label)
    return screen


async def puzzles(club):
    """Ann has a streak of two days, Ben has missed once today, and there is a daily post."""
    ann, ben, *_ = club.people
    await club.mod.slash("admin puzzle")
    await solve(ann)
    await club.restart(days=1)
    await ann.click(await solve(ann), "Share")
    await miss(ben)


async def seasons(club):
    """Tables 1 to 3 are over, and so is the season of the first."""
    ann, ben, *_ = club.people
    await club.finish([ann, ben], game_with_places(1, 2))
    await club.mod.click(await club.mod.slash("admin end-season"), "End the season")
    await club.finish([ann, ben], game_with_places(2, 1))
    banana = await club.finish([ann, ben], game_with_places(1, 2, name="top-banana", rounds=1))
    await club.mod.slash("admin void", table=banana.id)


async def running_games(club):
    """Table 4 waits for Ann. Table 5 waits for Cy, who has made a claim, and Di has paused it."""
    ann, ben, cy, di, _ = club.people
    club.env.bot.services.tables.factory.random = Stacked()
    banana = await club.start([ann, ben], computers=1, pace="daily")
    await banana.play(4)
    films = await club.start([cy, di], "top-oder-flop", pace="daily")
    await films.play(4)
    which = await cy.click(films.board, "Say…")
    await tap_through(cy, which, which.ids(f"say:{films.id}")[0], "At least…", "6")
    await di.slash("pause")


async def lobbies(club):
    """Di is invited to table 6, and Cy has challenged Ben to table 7 and waits alone at 8."""
    ann, ben, cy, di, ed = club.people
    role = club.guild.create_role("players", mentionable=True)
    await club.mod.slash("admin ping-role", role=role)
    lobby = await club.lobby([ed, ann], computers=1, pace="daily")

    await cy.actor.context_menu(club.channel, "Challenge", ben.actor)
    asked = club.answer(next(reversed(club.env.backend.interactions.values())))
    await cy.click(await cy.choose(asked, "Daily: 24 hours a turn"), "Top oder Flop")
    await cy.slash("play top-banana", pace="daily")  # which offers table 6's last seat
    await ed.click(await ed.click(lobby.board, "Invite"), f"guests:{lobby.id}", [str(di.id)])


async def practice(club):
    """Ed has ended table 9, and has a move to take back at table 10."""
    ed = club.people[4]
    await ed.click(await ed.slash("practice"), "Top Banana")
    ended = await tap_through(ed, await ed.slash("practice"), "End game", "Yes, end the game")
    await ed.move(await ed.click(ended, "Play again"))


async def events(club):
    """Event 1 is a cup, whose last game runs in a thread. Ed has checked in for event 2."""
    _, _, cy, di, ed = club.people
    mod = club.mod
    await mod.slash("event top-banana", start="in 60 minutes", pace="daily", games=2, rounds=1)
    cup = Night(club, 1, mod, [cy, di])
    await cup.press(cup.people, "Sign up")
    await cup.start()
    await cup.play()
    await club.wait(minutes=1)
    (table,) = await cup.tables()
    await Game(club, table.id, club.channel, cup.people).play(2)
    await mod.slash("event top-oder-flop", start="in 14 minutes", name="Night", repeat="weekly")
    night = Night(club, 2, mod, [ed])
    await night.press(night.people, "Every time")


async def holiday(club):
    """Ben is on holiday."""
    ben = club.people[1]
    await ben.choose(await ben.slash("preferences"), "3 days")


async def erasure(club):
    """Someone who was excluded has erased their data."""
    await club.mod.slash("admin exclude", member=(gone := club.person("Gone")))
    await erase(gone)


SCENES = (puzzles, seasons, running_games, lobbies, practice, events, holiday, erasure)


async def main(folder):
    async with recorded(folder / "topbanana.sqlite") as club:
        for scene in SCENES:
            await club.wait(minutes=1)  # so that nobody is refused for being too fast
            await scene(club)
        tables = Base.metadata.tables.keys() - EMPTY_AT_REST
        empty = [name for name in tables if not await club.sql(f"SELECT 1 FROM {name}")]
        assert not empty, f"no scene leaves a row in these tables: {empty}"


if __name__ == "__main__":
    asyncio.run(main(folder_to_record()))
