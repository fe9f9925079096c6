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

# Where a record starts: at the next thing that isn't blank or, after a bad record, at a line that
# can't be part of that one or at a record's first key.
_AFTER_GOOD = re.compile(r"(?=[^\s\ufeff\x1a])")
_AFTER_BAD = re.compile(r'\n(?=[^\s"}\],])|(?=\{\s*"(?:format|game)"\s*:)')
_OVERLAP = 200  # so that a start which straddles two reads is found


@dataclass(frozen=True)
class Entry:
    """A record's JSON, or why there is none."""

    line: int
    data: Any = None
    fault: str | None = None


class _Unreadable(Exception):
    """Why the text is no record."""


def entries(stream: io.BufferedIOBase) -> Iterator[Entry]:
    r"""
    >>> [each.fault or each.data for each in entries(io.BytesIO(b'{"a": [1,\n{"b":\n 2}'))]
    ['it is cut short', {'b': 2}]
    """
    text, line, start = "", 1, _AFTER_GOOD
    for piece, ended in _pieces(stream):
        text += piece
        while found := start.search(text):
            text, line = _drop(found.end(), text, line)
            if start is _AFTER_BAD:
                start = _AFTER_GOOD  # the line may begin with a BOM
                continue
            try:
                data, length = _first_record(text, line, ended)
            except _Unreadable as fault:
                yield Entry(line, fault=str(fault))
                length, start = 1, _AFTER_BAD
            else:
                if not length:
                    break
                yield Entry(line, data)
            text, line = _drop(length, text, line)
        else:
            text, line = _drop(-_OVERLAP, text, line)


def _pieces(stream: io.BufferedIOBase) -> Iterator[tuple[str, bool]]:
    """The text as it arrives, and whether that was all."""
    data = stream.read(4)  # enough to tell the encoding, and a pipe may have no more yet
    characters = codecs.getincrementaldecoder(json.detect_encoding(data))(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    while data:
        yield decoder.decode(data), False
        data = stream.read1(1 << 16)
    yield decoder.decode(b"", final=True), True


def _drop(length: int, text: str, line: int) -> tuple[str, int]:
    return text[length:], line + text.count("\n", 0, length)


def _first_record(text: str, line: int, ended: bool) -> tuple[Any, int]:
    """The JSON that the text begins with, and its length, which is 0 if more must be read."""
    if text[0] not in "{[":
        begins, line_end, _ = text[:20].partition("\n")
        if not (line_end or ended or len(begins) == 20):
            return None, 0
        raise _Unreadable(f"it begins with {begins!r}, but a record is a JSON object, in braces")
    try:
        data, length = json.JSONDecoder(object_pairs_hook=_without_doubts).raw_decode(text)
    except json.JSONDecodeError as error:
        _refuse_if_final(error, line, ended)
        data, length = None, 0
    except RecursionError:
        raise _Unreadable("it is nested too deeply") from None
    except ValueError:
        raise _Unreadable("it holds a number with too many digits") from None
    if len(text[: length or None].encode()) > LARGEST:
        raise _Unreadable("it is over 1 MB")
    return data, length


def _refuse_if_final(error: json.JSONDecodeError, line: int, ended: bool) -> None:
    """No token spans lines, so a fault is final once its line has ended."""
    before, after = error.doc[: error.pos], error.doc[error.pos :]
    ran_into_next = '\n{"format"' in before or (before[-1], after[:1]) == ("\n", "{")
    ran_out = ended and (not after or error.msg.startswith("Unterminated"))
    if ran_into_next or ran_out or after.startswith("\n"):
        raise _Unreadable("it is cut short")
    if ended or "\n" in after:
        cause = f"{error.msg.removesuffix(' at')} on line {line + error.lineno - 1}"
        raise _Unreadable(f"it is not valid JSON ({cause}, at {after[:20].strip()!r})")


def _without_doubts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs) and "game" in found:
        ((twice, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise _Unreadable(f"it has the key {twice!r:.40} twice")
    return found
