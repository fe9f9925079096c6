"""A picture that is only lines of text."""

from PIL import Image

from bot.pictures.canvas import WIDTH, stamp
from bot.pictures.lettering import legible, text
from bot.pictures.palette import CREAM


def plain(*lines: object) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, 40 + 50 * len(lines)), CREAM)
    for number, line in enumerate(lines):
        words = text(legible(str(line), "?"), 30, width=760)
        stamp(picture, words, (20, 45 + 50 * number), "lm")
    return picture
