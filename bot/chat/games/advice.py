"""Hints and lessons in words. All their texts are in coach.ftl."""

from bot.chat.ui.text import number
from bot.computer import Hint, Lesson
from bot.locales import Words


def hint_text(game: str, hint: Hint, say: Words) -> str:
    """What the move is for, and then what it gives up, if anything."""
    # Fluent needs a number to choose a plural, but would write a hyphen for a minus.
    values = {
        name: number(value) if isinstance(value, int) and value < 0 else value
        for name, value in hint.values.items()
    }
    if "film" in values:
        values["film"] = say(f"film-{values['film']}")
    return " ".join(say(key, **values) for key in (hint.reason, hint.drawback) if key)


def lesson_cost(game: str, lesson: Lesson, say: Words) -> str:
    """What the move cost. It names neither move nor the mover, so it suits any reader."""
    if lesson.exact:
        return say("lesson-lost-round")
    best, left = lesson.chance + lesson.cost, lesson.chance
    return say("lesson-lost-chance", best=round(100 * best), left=round(100 * left))
