"""The demo's Discord server and its five people."""

import discord
from simcord import Env

from bot.demo import simulator
from bot.people.people import Actor

MODERATOR, *OTHERS = NAMES = ("Ann", "Ben", "Cleo", "Dev", "Elsa")


class Server:
    """One channel, a moderator and four others."""

    def __init__(self, env: Env, language: str) -> None:
        self.locale = next(
            each.value for each in discord.Locale if each.value.partition("-")[0] == language
        )
        simulator.speak(env, self.locale)
        self.guild = env.create_guild("Game night", preferred_locale=self.locale)
        self.channel = self.guild.create_text_channel("games")
        role = self.guild.create_role(
            "Moderator", permissions=discord.Permissions(manage_guild=True)
        )
        self.people = [
            self.guild.add_member(env.create_user(MODERATOR), roles=[role]),
            *(self.guild.add_member(env.create_user(name)) for name in OTHERS),
        ]
        self.actors = {
            person.name: Actor(person.id, person.name, self.locale) for person in self.people
        }
