"""Top Banana's course: one whole round for two."""

from bot.games.top_banana import TOP_BANANA
from bot.teaching.course import Course, Step

COURSE = Course(
    TOP_BANANA.start(2),
    (
        Step("climb", "5u", reply="4u"),
        Step("barred", "3u", reply="5u"),
        Step("jump", "2u", reply="1d"),
        Step("turn", "4u", reply="2u"),
        Step("finish", "1u", reply="3d"),
    ),
)
