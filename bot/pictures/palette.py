"""The colours that all pictures share."""

from PIL import ImageColor

INK = "#33201c"
WHITE = "#ffffff"
CREAM = "#fff6df"
GOLD = "#ffd23c"
AMBER = "#e89b1c"
SILVER = "#d5dbe6"
BRONZE = "#e3a06c"
RED = "#e0362f"


def mix(colour: str, other: str, part: float) -> str:
    """A colour moved part of the way to another.

    >>> mix("#000000", "#ff8000", 0.5)
    '#804000'
    """
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in pairs)
