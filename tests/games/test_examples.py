import json
from pathlib import Path

import pytest

from bot.games.record import Record, summary

EXAMPLES = Path(__file__).with_name("examples.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", range(len(EXAMPLES)))
def test_example_gives_its_expected_line(line):
    example = json.loads(EXAMPLES[line])
    record = Record.from_json(example)
    assert summary(record, record.replay()) == example["expected"]
