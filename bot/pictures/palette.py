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

# A move's picture and an animation have only these, and any other colour becomes the nearest.
# There is room for 255. A test names those that new art needs.
FLAT = bytes.fromhex("""
33201c 573625 5f3326 5b302e 66362e 5b4432 6d4530 86583b 926043 c2403f e0362f 9a6646 d24138 d96a14
946561 a86f4c e8453c b07a45 f0641d ad7a52 c7783b f07a1e ff8a2b 998f8d c98f5e ff6b6b e3a06c ffa760
e1a09f ff9a8f f5aba7 f6b5b1 ffc4c4 ffe5d0 ffffff 5f4c2c 664d33 7a5a22 685f51 99792c 806c57 b8741a
b8752a 7d7466 998145 94805f 898072 e89b1c 998b7d e7af1f e8a52c d6ae36 ff9f38 ffc21f afa798 c4b08a
e0ad78 ffd23c bbb3a4 ffd83d cdb893 ffe26e f3d58a d3cbbc ffe580 f3d9a4 ffe49a ffe7a5 eee1c2 ffe2b8
ebe2d3 fff3b0 fff7c2 fff6d4 fff6df a4e05a cde59e d8f59a 54733a 6bb63e 58cf4a 8fd14f 257a4b 2a8f48
1f8f55 37924a 389a50 3ba245 38a84f 3cb44b 58885e 46aa50 55c255 5fd38a 7df0a0 a7ddae b1e1b7 224a40
17603f 206a4a 6b8e7d 7ccbaa a5dfd0 1f4663 294866 4d7a85 408297 83898b 2bb0cf 35c6e8 8fa3b1 56c0f0
58b7ff 45e0f0 65c6f0 6dc9f0 68d4ee 75ccf1 83d2f1 5cf2ff 90d7f1 9dddf1 afe4f1 aee6ff d3f2fa 283f5d
373959 3a3d62 27408f 484b6b 555877 1668d6 6b7489 347bd5 3487ee 7d86ad b5b6be a4c9f7 aecff8 d5dbe6
36245f 302465 3e2b5b 271d80 392869 432c64 4a4458 342995 523e6e 574474 5d4979 4035aa 5245c7 5e51dc
6a5cf0 8a3df0 8f85f4 dedbfc 190c20 24122f 3b2349 3a1d52 57505c 746180 8d7799 9d91a4 c3afd0 59234f
512a51 592b59 642755 623a62 704870 f857ae fa81c2 ff9ad5 fddaed 560e1b 8d000b 701524 7d1428 52313f
6b2736 523c42 5a3344 82222f 5a4047 8f1d3a 9c1f2b a31f35 b3202a 93323a d4141c 714f5e bd3145 96506f
ad676a 9d6c79 ca7d86 ea8a8e
""")


def mix(colour: str, other: str, part: float) -> str:
    """A colour moved part of the way to another.

    >>> mix("#000000", "#ff8000", 0.5)
    '#804000'
    """
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * part):02x}" for a, b in pairs)
