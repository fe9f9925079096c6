"""Writing a GIF a patch at a time. Pillow's `save` would keep and compare every whole frame."""

from PIL import GifImagePlugin, Image, ImageChops

_CLEAR = 255  # the palette's index for "as it was"
_KEEP_FRAME = 1
_TRAILER = b";"


class Reel:
    """An endless animation, with the size and the colours of the sample frames."""

    def __init__(self, *samples: Image.Image) -> None:
        width, height = samples[0].size
        strip = Image.new("RGB", (width, height * len(samples)))
        for number, sample in enumerate(samples):
            strip.paste(sample, (0, height * number))
        few = strip.resize((strip.width // 3, strip.height // 3), Image.Resampling.NEAREST)
        self._palette = few.quantize(_CLEAR, Image.Quantize.MEDIANCUT)
        self._screen = Image.new("L", (width, height), _CLEAR)
        blank = Image.new("P", (width, height))
        blank.putpalette((self._palette.getpalette() or []) + [0, 0, 0])
        self._chunks, _ = GifImagePlugin.getheader(blank, info={"loop": 0})

    def show(self, patch: Image.Image, milliseconds: int, at: tuple[int, int] = (0, 0)) -> None:
        """Add a frame: the last one, with this patch laid over it."""
        indexed = patch.quantize(palette=self._palette, dither=Image.Dither.NONE)
        new = Image.frombytes("L", patch.size, indexed.tobytes())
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
