"""Finds the records in a stream, each as soon as it has arrived."""

import codecs
import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

LARGEST = 1_000_000  # bytes, in UTF-8
TOO_LARGE = "it is over 1 MB"
CUT_SHORT = "it is cut short"

_BLANK = re.compile(r"[\s\ufeff\x1a]*")
# Where to go on after a bad record: at a line that can't be its own, or at a record's first key.
_NEXT = re.compile(r"""\n(?=[^\s"}\],])|(?=\{\s*"(?:format|game)"\s*:)""")
_NEXT_LINE = '\n{"format"'
_OVERLAP = 200  # so that _NEXT finds what straddles two reads


@dataclass(frozen=True)
class Entry:
    """A record's JSON, or why there is none."""

    line: int
    data: Any = None
    fault: str | None = None


def entries(stream: io.BufferedIOBase) -> Iterator[Entry]:
    r"""
    >>> [each.fault or each.data for each in entries(io.BytesIO(b'{"a": [1,\n{"b":\n 2}'))]
    ['it is cut short', {'b': 2}]
    """
    text = _Text(stream)
    while text.skip_blanks():
        line = text.line
        try:
            yield Entry(line, _take_value(text))
        except _Unreadable as fault:
            yield Entry(line, fault=str(fault))
            text.skip_record()


class _Unreadable(Exception):
    pass


class _Text:
    """What has been read of a stream, and not yet used."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._pieces = _decoded(stream)
        self.rest, self.line = "", 1

    def read_more(self) -> bool:
        piece = next(self._pieces, "")
        self.rest += piece
        return bool(piece)

    def drop(self, length: int) -> None:
        self.line += self.rest.count("\n", 0, length)
        self.rest = self.rest[length:]

    def skip_blanks(self) -> bool:
        """Says whether anything follows them."""
        while (blanks := _BLANK.match(self.rest)) and blanks.end() == len(self.rest):
            self.drop(blanks.end())
            if not self.read_more():
                return False
        self.drop(blanks.end() if blanks else 0)
        return True

    def skip_record(self) -> None:
        self.drop(1)
        while not (found := _NEXT.search(self.rest)):
            self.drop(max(len(self.rest) - _OVERLAP, 0))
            if not self.read_more():
                return self.drop(len(self.rest))
        return self.drop(found.end())


def _take_value(text: _Text) -> Any:
    if text.rest[0] not in "{[":
        start = text.rest[:20].partition("\n")[0]
        raise _Unreadable(f"it begins with {start!r}, but a record is a JSON object, in braces")
    while True:
        try:
            value, length = _DECODER.raw_decode(text.rest)
        except json.JSONDecodeError as error:
            _wait_for_more(text, error)
        except RecursionError:
            raise _Unreadable("it is nested too deeply") from None
        except ValueError:
            raise _Unreadable("it holds a number with too many digits") from None
        else:
            _check_size(text.rest[:length])
            text.drop(length)
            return value


def _wait_for_more(text: _Text, error: json.JSONDecodeError) -> None:
    """No token spans lines, so a fault is final once its line has ended."""
    before, after = text.rest[: error.pos], text.rest[error.pos :]
    if _NEXT_LINE in before or after.startswith("\n") or (before[-1], after[:1]) == ("\n", "{"):
        raise _Unreadable(CUT_SHORT)
    if "\n" not in after:
        _check_size(text.rest)
        if text.read_more():
            return
        if not after or error.msg.startswith("Unterminated"):
            raise _Unreadable(CUT_SHORT)
    cause = error.msg.removesuffix(" at")
    line = text.line + error.lineno - 1
    raise _Unreadable(f"it is not valid JSON ({cause} on line {line}, at {after[:20].strip()!r})")


def _check_size(record: str) -> None:
    if len(record.encode()) > LARGEST:
        raise _Unreadable(TOO_LARGE)


def _without_doubts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs) and "game" in found:
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise _Unreadable(f"it has the key {twice!r:.40} twice")
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_without_doubts)


def _decoded(stream: io.BufferedIOBase) -> Iterator[str]:
    """Text in whichever Unicode encoding its first bytes show, with plain line ends."""
    data = b""
    while len(data) < 4 and (more := stream.read1(1 << 16)):
        data += more
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        if piece := decoder.decode(data):
            yield piece
        data = stream.read1(1 << 16)
    yield decoder.decode(b"", final=True)
