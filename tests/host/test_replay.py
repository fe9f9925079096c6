import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import LEVELS
from bot.computer import Level
from bot.host.reader import LARGEST, entries
from tests.games.builders import random_game

EXAMPLES = Path(__file__).parents[1] / "games" / "examples.jsonl"
RECORDS = [json.loads(line) for line in EXAMPLES.read_text().splitlines()]
GOOD = {"format": 1, "game": "top-banana", "players": 2, "moves": ["4u", "5u"], "names": ["Å", "B"]}
LINE = json.dumps(GOOD, ensure_ascii=False)
ANSWER = {
    "turn": 0,
    "legal": ["1d", "1u", "2d", "2u", "3d", "3u"],
    "scores": [0, 0],
    "places": None,
    "ledges": [4, 6],
}


def changed(**keys):
    return json.dumps(GOOD | keys)


def answers(outcome):
    return [json.loads(line) for line in outcome.out.splitlines()]


@pytest.fixture
def replay(topbanana, folder):
    def command(text, *options):
        (folder / "games.json").write_bytes(text.encode() if isinstance(text, str) else text)
        return topbanana("replay", *options, "games.json")

    return command


def test_every_example_gives_its_line(topbanana):
    outcome = topbanana("replay", "--json", EXAMPLES)
    assert (outcome.status, outcome.err) == (0, "")
    assert answers(outcome) == [record["expected"] for record in RECORDS]


TWO = f"{LINE}\n{LINE}\n"
AS_SAVED = {
    **{each: TWO.encode(each) for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")},
    **{each: TWO.encode(each) for each in ("utf-32", "utf-32-le", "utf-32-be")},
    "ansi": TWO.encode("cp1252"),
    "crlf": TWO.replace("\n", "\r\n").encode(),
    "blank lines": f"\n\n  {LINE}\n \n\t{LINE}".encode(),
    "indented": (json.dumps(GOOD, indent=2) * 2).encode(),
    "not indented": (json.dumps(GOOD | {"notes": [{"a": 1}]}, indent=0) * 2).encode(),
    "two files joined": LINE.encode("utf-8-sig") * 2,
    "upper case": TWO.replace("4u", "4U").encode(),
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_records_are_read_however_they_were_saved(replay, form):
    outcome = replay(AS_SAVED[form], "--json")
    assert (outcome.status, answers(outcome)) == (0, [ANSWER, ANSWER])


class Trickle(io.BytesIO):
    def read1(self, size=-1):
        return super().read1(1)


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_stream_may_break_anywhere(form):
    assert list(entries(Trickle(AS_SAVED[form]))) == list(entries(io.BytesIO(AS_SAVED[form])))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
@pytest.mark.parametrize("first", ['{"när": 1}', "# 🍌", "🍌"])
def test_no_first_line_spoils_the_letters_after_it(encoding, first):
    *_, last = entries(io.BytesIO(f"{first}\n{LINE}".encode(encoding)))
    assert last.data == GOOD


def test_a_record_cut_inside_a_letter_spoils_no_other():
    cut = LINE.encode().partition(b"\x85")[0]
    found = entries(io.BytesIO(cut + b"\n" + LINE.encode()))
    assert [entry.fault or entry.data for entry in found] == ["it is cut short", GOOD]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("stream", [io.BytesIO, Trickle])
def test_a_record_cut_anywhere_swallows_no_other(indent, stream):
    whole = json.dumps(GOOD, indent=indent)
    for length in range(1, len(whole)):
        found = entries(stream(f"{whole}\n{whole[:length]}\n{whole}\n{whole}".encode()))
        assert [entry.data for entry in found] == [GOOD, None, GOOD, GOOD], whole[:length]


BAD = {
    "move 2 ('4u'): That card has the same value": changed(moves=["4u", "4u"]),
    "move 1 ('\\x1b[2J'): That is not a move": changed(moves=["\x1b[2J"]),
    "unknown game 'chess'": changed(game="chess"),
    "unknown option 'speed'": changed(options={"speed": 1}),
    "is for 2 to 4 players": changed(players=10**4000),
    "too many digits": LINE.replace("2", "9" * 5000),
    "nested too deeply": '{"moves": ' + "[" * 100_000,
    "over 1 MB": changed(padding="x" * LARGEST),
    "not valid JSON": LINE.replace('"5u"', "'5u'"),
    "cut short": LINE[:20],
    "the key 'moves' twice": LINE.replace("names", "moves"),
    "it is a list": f"[{LINE}]",
    "it begins with '# my games'": "# my games",
}


@pytest.mark.parametrize("said", BAD)
def test_a_bad_record_is_named_and_the_others_run(replay, said):
    outcome = replay(f"{LINE}\n\n{BAD[said]}\n{LINE}\n", "--json")
    assert outcome.refuses("games.json: record 2 (line 3)", said) and len(outcome.err) < 300
    assert answers(outcome) == [ANSWER, ANSWER]


def test_a_huge_record_is_refused_before_its_end_is_read():
    stream = io.BytesIO(b'{"moves": "' + b"x" * 10 * LARGEST)
    assert next(entries(stream)).fault == "it is over 1 MB"
    assert stream.tell() < 2 * LARGEST


def test_no_file_and_no_record_are_errors(topbanana, replay):
    assert topbanana("replay", "nowhere.json").refuses("nowhere.json can't be read")
    assert replay(" \n").refuses("no record")


@pytest.mark.processes
def test_each_line_answers_an_open_pipe_and_closing_it_is_no_fault():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "replay", "--json", "-"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, bufsize=0, **pipes) as process:
        for text in (f"{LINE}\n", f'{{"options":\n{LINE}\n', json.dumps(GOOD, indent=2)):
            process.stdin.write(text.encode())
            assert json.loads(process.stdout.readline()) == ANSWER
        process.stdout.close()
        process.stdin.write(LINE.encode())
        said = process.stderr.read().decode()
    assert "record 2 (line 2): it is cut short" in said and "Error" not in said
    assert not any(heavy in said for heavy in ("discord", "sqlalchemy", "pydantic", "PIL"))


def test_a_suggestion_is_a_legal_move_or_null(topbanana):
    lines = answers(topbanana("replay", "--json", "--suggest", "easy", EXAMPLES))
    assert all(line["suggestion"] in (line["legal"] or [None]) for line in lines)
    assert len(lines) == len(RECORDS) and tuple(Level) == LEVELS


def test_hard_suggests_the_only_winning_opening(replay):
    record = changed(options={"height": 10}, moves=[])
    assert answers(replay(record, "--json", "--suggest", "hard"))[0]["suggestion"] == "4u"
    assert "Suggested: 4u (4 up)" in replay(record, "--suggest", "HARD").out


def test_every_example_is_told_without_markdown(topbanana):
    outcome = topbanana("replay", EXAMPLES)
    assert outcome.status == 0
    assert not any(mark in outcome.out for mark in ("**", "-#", "`", "\ue000"))
    assert "Place 1: Player" in outcome.out and "Round 1: Player" in outcome.out
    hidden = [line for line in outcome.out.splitlines() if "lays a face-down share" in line]
    assert hidden and all("” as " in line for line in hidden)


@pytest.mark.parametrize(
    ("names", "first", "second"),
    [
        (["**Åsa**", "B\x1b\x9b\u202een\n\ud800"], "**Åsa**", "Ben"),
        (["", 7], "Player 1", "Player 2"),
        (["Ann"], "Player 1", "Player 2"),
        ("AB", "Player 1", "Player 2"),
    ],
)
def test_names_are_told_as_typed_if_they_make_sense(replay, names, first, second):
    told = replay(changed(names=names)).out
    assert f"1. {first}: 4 up → ledge 4\n  2. {second}: 5 up → ledge 6\n" in told
    assert f"{first} to move: 1d, 1u" in told


def test_talk_is_stamped_told_and_refused_by_its_number(replay):
    record = random_game("top-oder-flop", 2, moves=5).to_json() | {"auto": [4]}
    talk = [{"after": 4, "seat": seat, "says": "promise spare A"} for seat in (0, 1)]
    text = json.dumps(record | {"talk": talk})
    assert answers(replay(text, "--json"))[0]["stamps"] == ["lapsed", "open"]
    assert "     Player 1: “I'll spare Astro Cat.” ⌛ lapsed\n" in replay(text).out
    outcome = replay(json.dumps(record | {"talk": talk[:1] * 3}), "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert "talk 3 ('promise spare A'): Each player may speak twice" in outcome.err
