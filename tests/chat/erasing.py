"""Erasing someone, and looking for what is left of them."""

from db.schema import Base


async def erase(person):
    question = await person.click(await person.slash("privacy", dm=True), "Erase my data")
    return await person.click(question, "Yes, erase everything")


async def dump(club):
    return str([await club.sql(f"SELECT * FROM {name}") for name in Base.metadata.tables])
