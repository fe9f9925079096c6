"""The words on pictures. A whole catalogue, with Fluent, would add 14 MB to each worker."""

from collections.abc import Mapping
from dataclasses import dataclass, field

PREFIXES = ("picture-", "film-", "piece-", "game-")  # of the messages that a picture may show


@dataclass(frozen=True)
class Captions:
    """One language's, as templates for `str.format`. So they can't vary with a number."""

    language: str
    templates: Mapping[str, str] = field(compare=False)

    def __call__(self, key: str, /, **values: object) -> str:
        return self.templates[key].format(**values)
