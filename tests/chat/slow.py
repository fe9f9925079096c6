"""Setting up slow games for tests."""

from tests.games.builders import random_game

UNPLAYED = random_game("top-banana", 2, moves=0)


async def daily_games(club, *pairs, minutes_apart=0):
    """The first of each pair is to move, and their clock has started."""
    games = []
    for people in pairs:
        games.append(await club.start(people, pace="daily", first=people[0]))
        await club.wait(minutes=minutes_apart)
    return games


def on_another_server(club, *people):
    channel = club.env.create_guild("Friends").create_text_channel("play")
    return [person.at(channel) for person in people]
