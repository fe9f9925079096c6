"""Writing a GIF a patch at a time. Pillow's `save` would keep and compare every whole frame."""

from PIL import GifImagePlugin, Image, ImageChops

from bot.pictures.canvas import flatten
from bot.pictures.palette import FLAT

_CLEAR = 255  # the palette's index for "as it was"
_KEEP_FRAME = 1
_TRAILER = b";"


class Reel:
    """An endless animation, in the fixed palette. It holds only the last frame and the file."""

    def __init__(self, opening: Image.Image, milliseconds: int) -> None:
        self._screen = Image.new("L", opening.size, _CLEAR)
        blank = Image.new("P", opening.size)
        blank.putpalette(FLAT.ljust(3 * 256, b"\0"))
        self._chunks, _ = GifImagePlugin.getheader(blank, info={"loop": 0})
        self.show(opening, milliseconds)

    def show(self, patch: Image.Image, milliseconds: int, at: tuple[int, int] = (0, 0)) -> None:
        """Add a frame: the last one, with this patch laid over it."""
        new = Image.frombytes("L", patch.size, flatten(patch).tobytes())
        old = self._screen.crop((*at, at[0] + patch.width, at[1] + patch.height))
        self._screen.paste(new, at)
        difference = ImageChops.difference(old, new)
        box = difference.getbbox() or (0, 0, 1, 1)
        changes = new.crop(box)
        changes.paste(_CLEAR, mask=difference.crop(box).point([255] + [0] * 255))
        self._chunks += GifImagePlugin.getdata(
            changes,
            (at[0] + box[0], at[1] + box[1]),
            duration=milliseconds,
            transparency=_CLEAR,
            disposal=_KEEP_FRAME,
        )

    def finish(self) -> bytes:
        return b"".join([*self._chunks, _TRAILER])
