"""Table talk: single rules on tiny positions, and whole games against a second reading."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.games.game import BadSetup, IllegalMove
from bot.games.record import BadTalk, Record, Said, summary
from tests.games.builders import film, investor, position, random_game, twin
from tests.sweeps import sized

DEEDS = ("back", "sink", "spare")


def table(**films):
    hands = "AB1 AB2 up", "AB3 AB4 down", "AC1 AC2 any"
    return position(*(investor(hand, markers=1, A=3, B=1) for hand in hands), **films)


def after(state, *steps):
    """A step is a move, or a seat and what it says."""
    for step in steps:
        state = state.play(step) if isinstance(step, str) else state.say(*step)
    return state


def why_refused(state, seat, says):
    with pytest.raises(IllegalMove) as caught:
        state.say(seat, says)
    return caught.value.reason


@pytest.mark.parametrize(
    ("move", "kept"),
    [
        ("AB1 A top", "back spare"),
        ("AB1 A flop", "sink"),
        ("stop A flop", "back spare"),
        ("stop A top", "sink"),
        ("double A top", "spare"),  # of an empty side
        ("double A flop", "sink"),
        ("up A top 5", "back spare"),
        ("AB1 A share", "spare"),
        ("AB1 B flop", "spare"),
    ],
)
def test_what_backs_sinks_and_spares(move, kept):
    start = table(A=film(flop="A5"))
    for deed in DEEDS:
        stamp = "kept" if deed in kept else "broken"
        assert after(start, (0, f"promise {deed} A"), move).stamps == (stamp,)


def test_a_claim_is_judged_by_the_share_when_it_was_said():
    state = after(table(), (0, "claim A >= 4"), "AB1 A share", (0, "claim A >= 4"))
    assert state.stamps == ("open", "open")
    end = state.cut_short(with_result=True)
    assert [(each.stamp, each.share) for each in end.talk] == [("bluff", 3), ("true", 4)]
    assert state.cut_short(with_result=False).stamps == ("lapsed", "lapsed")


def test_a_game_that_ends_early_lets_promises_and_offers_lapse():
    state = after(table(), (0, "promise back A"), (1, "offer 2 back A sink B"))
    assert state.cut_short(with_result=True).stamps == ("lapsed", "lapsed")


def test_a_broken_half_frees_the_other_and_a_kept_one_does_not():
    deal = after(table(), (1, "offer 0 back A sink B"), (0, "accept 1"))
    assert deal.play("AB1 A flop").stamps == ("lapsed", "broken")
    assert deal.play("AB1 A top").stamps == ("open", "kept")
    assert deal.play("AB1 A top", auto=True).stamps == ("lapsed", "lapsed")


def test_a_move_that_finishes_a_film_is_judged_before_the_rest_lapses():
    start = table(A=film("A5 stop"))
    steps = (0, "promise back A"), (1, "promise spare A"), (2, "offer 1 back B back A")
    assert after(start, *steps, "stop A flop").stamps == ("kept", "lapsed", "lapsed")


def test_answers_are_free_but_a_third_saying_waits_for_a_move():
    state = after(table(), (0, "claim A <= 0"), (0, "claim B <= 0"), (1, "offer 0 back A back B"))
    assert why_refused(state, 0, "promise back A") == "said-enough"
    assert after(state, (0, "decline 1"), "AB1 A top", (0, "promise back A")).stamps[2:] == (
        "declined",
        "declined",
        "open",
    )


@pytest.mark.parametrize(
    ("seat", "says", "reason"),
    [
        (0, "claim A >= 21", "not-talk"),
        (0, "hello", "not-talk"),
        (3, "claim A >= 2", "no-such-seat"),
        (-1, "accept 1", "no-such-seat"),
        (0, "offer 3 back A back B", "no-such-seat"),
        (0, "offer 0 back A back B", "offer-to-oneself"),
        (1, "offer 2 back A back B", "offer-out"),
        (2, "accept 1", "no-offer"),
        (0, "promise spare E", "film-finished"),
        (0, "offer 1 back A spare E", "film-finished"),
    ],
)
def test_what_may_not_be_said(seat, says, reason):
    state = table(E=film("stop", "stop")).say(1, "offer 0 back A back B")
    assert why_refused(state, seat, says) == reason


@pytest.mark.parametrize("typed", [" CLAIM a>=6 ", "claim A ≥ 6", "Claim  A >= 06"])
def test_talk_reads_the_same_however_it_is_typed(typed):
    assert table().say(0, typed) == table().say(0, "claim A >= 6")


# A second reading of the rules, which looks forward from each entry through the silent game.


class Reading:
    def __init__(self, record):
        self.record, self.talk = record, []
        self.states = list(replace(record, talk=None).states())

    def allows(self, made, seat, says):
        state, (verb, *rest) = self.states[made], says.split()
        if state.turn is None or made < 2 * self.record.players:
            return False
        if verb in ("accept", "decline"):
            return self.open_offer(made, int(rest[0]), to=seat) is not None
        moved = max(number for number in range(made) if self.states[number].turn == seat)
        spoken = [s for a, who, s in self.talk if who == seat and a > moved]
        if sum(not each.startswith(("accept", "decline")) for each in spoken) >= 2:
            return False
        if verb == "offer" and (int(rest[0]) == seat or self.open_offer(made, seat) is not None):
            return False
        named = [] if verb == "claim" else [word for word in rest if word in "ABCDE"]
        return not any(self.film(made, letter).finished for letter in named)

    def film(self, made, letter):
        return self.states[made].films["ABCDE".index(letter)]

    def open_offer(self, made, speaker, to=None):
        for at, (_, seat, says) in enumerate(self.talk):
            mine = says.startswith("offer") and seat == speaker and to in (None, int(says[6]))
            if mine and self.answer(at) is None and self.offer_ends(at) >= made:
                return at
        return None

    def offer_ends(self, at):
        """The number of the move that lets it lapse, if nobody answers."""
        said, seat, says = self.talk[at]
        _, to, _, one, _, other = says.split()
        return min(self.ends(said, seat, one), self.ends(said, int(to), other))

    def ends(self, said, seat, letter):
        """The first move since then that is the seat's, or finishes the film or the game."""
        for number in range(said, len(self.record.moves)):
            over = self.states[number + 1].turn is None or self.film(number + 1, letter).finished
            if self.states[number].turn == seat or over:
                return number
        return 999

    def answer(self, at):
        _, seat, says = self.talk[at]
        for later, (said, who, words) in enumerate(self.talk[at + 1 :], start=at + 1):
            if who == int(says[6]) and words in (f"accept {seat}", f"decline {seat}"):
                return later if said <= self.offer_ends(at) else None
        return None

    def promise(self, said, seat, deed, letter):
        """When it is settled, and how."""
        number = self.ends(said, seat, letter)
        if number == 999:
            return number, "open"
        if self.states[number].turn != seat or number in self.record.auto:
            return number, "lapsed"
        change = self.film(number + 1, letter).value - self.film(number, letter).value
        backs = change > 0 or self.record.moves[number] == f"stop {letter} flop"
        sinks = change < 0 or self.record.moves[number] == f"stop {letter} top"
        kept = {"back": backs, "sink": sinks, "spare": not sinks}[deed]
        return number, "kept" if kept else "broken"

    def stamps(self):
        stamps = {}
        for at, (said, seat, says) in enumerate(self.talk):
            verb, *rest = says.split()
            if verb == "claim":
                share = self.states[said].seat_view(seat).share_of("ABCDE".index(rest[0]))
                holds = share >= int(rest[2]) if rest[1] == ">=" else share <= int(rest[2])
                over = self.states[-1].turn is None
                stamps[at] = ("true" if holds else "bluff") if over else "open"
            elif verb == "promise":
                stamps[at] = self.promise(said, seat, *rest)[1]
            elif verb == "offer":
                stamps |= self.deal(at, seat, rest)
        return [stamps[at] for at in range(len(self.talk))]

    def deal(self, at, seat, words):
        answer = self.answer(at)
        if answer is None:
            return {at: "open" if self.offer_ends(at) == 999 else "lapsed"}
        said, accepter, says = self.talk[answer]
        if says.startswith("decline"):
            return {at: "declined", answer: "declined"}
        mine, theirs = (
            self.promise(said, seat, *words[3:]),
            self.promise(said, accepter, *words[1:3]),
        )

        def stamp(half, other):
            return "lapsed" if other[0] < half[0] and other[1] != "kept" else half[1]

        return {at: stamp(mine, theirs), answer: stamp(theirs, mine)}


def something(random, players, board):
    def terms():
        return f"{random.choice(DEEDS)} {random.choice('ABCDE')}"

    asked = [(each.unanswered.to, each.seat) for each in board.talk if each.unanswered]
    seat, other = random.randrange(players), random.randrange(players)
    if asked and random.random() < 0.5:
        seat, other = random.choice(asked)
        return seat, f"{random.choice(['accept'] * 4 + ['decline'])} {other}"
    claim = f"claim {random.choice('ABCDE')} {random.choice('<>')}= {random.randrange(8)}"
    offer = f"offer {other} {terms()} {terms()}"
    return seat, random.choice([claim, f"promise {terms()}", offer, offer, f"accept {other}"])


def talkative_game(seed, **limit):
    """Random talk is tried after every move. Both readings must agree on what is allowed."""
    random, players = Random(seed), 2 + seed % 4
    record = random_game("top-oder-flop", players, seed, **limit)
    auto = frozenset(at for at in range(len(record.moves)) if random.random() < 0.1)
    reading = Reading(replace(record, auto=auto))
    state = reading.states[0]
    for made in range(len(record.moves) + 1):
        if made:
            state = state.play(record.moves[made - 1], auto=made - 1 in auto)
        for _ in range(random.randrange(5)):
            seat, says = something(random, players, state.public_view())
            allowed = reading.allows(made, seat, says)
            try:
                state = state.say(seat, says)
            except IllegalMove:
                assert not allowed, (seed, made, seat, says)
            else:
                assert allowed, (seed, made, seat, says)
                reading.talk.append(Said(made, seat, says))
    return replace(reading.record, talk=tuple(reading.talk)), reading.stamps()


@pytest.mark.sweep
def test_stamps_agree_with_a_second_reading_of_the_rules():
    seen = Counter()
    for seed in range(sized(48, 2000)):
        record, stamps = talkative_game(seed, moves=2000 if seed % 3 else 12 + seed % 25)
        read = Record.from_json(json.loads(json.dumps(record.to_json())))
        assert read == record
        assert summary(read, read.replay())["stamps"] == stamps, seed
        seen.update(
            (said.says.split()[0], it) for said, it in zip(record.talk, stamps, strict=True)
        )
    assert len(seen) == 3 + 4 + 5 + 4 + 1  # every stamp of claim, promise, offer, accept, decline


@pytest.mark.parametrize("seed", range(4))
def test_talk_changes_no_move_and_no_score(seed):
    record, _ = talkative_game(seed)
    silent = replace(record, talk=None)
    line = summary(record, record.replay())
    assert line.pop("stamps") and line == summary(silent, silent.replay())


@pytest.mark.parametrize("seed", range(4))
def test_no_view_tells_whether_an_open_claim_is_true(seed):
    record, _ = talkative_game(seed)
    record = replace(record, moves=record.moves[:-1])
    record = replace(record, talk=tuple(e for e in record.talk if e.after <= len(record.moves)))
    one, other = record.replay(), twin(record, viewer=0).replay()
    assert one.claimed != other.claimed
    assert one.seat_view(0) == other.seat_view(0)


def said(after=4, seat=0, says="claim A >= 1"):
    return {"after": after, "seat": seat, "says": says}


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"talk": "hi"}, "must be a list"),
        ({"talk": ["hi"]}, "item 1 of 'talk': it must be an object"),
        ({"talk": [said(5), said(4)]}, "item 2 of 'talk': 'after' is 4"),
        ({"talk": [said(7)]}, "from 0 to 6"),
        ({"talk": [said(seat=True)]}, "whole number"),
        ({"talk": [{"after": 4, "seat": 0}]}, "'says' is missing"),
        ({"auto": [6]}, "counted from 0"),
        ({"auto": ["1"]}, "counted from 0"),
    ],
)
def test_a_record_with_malformed_talk_is_refused_with_the_reason(keys, complaint):
    with pytest.raises(BadSetup, match=complaint):
        Record.from_json(random_game("top-oder-flop", 2, moves=6).to_json() | keys)


@pytest.mark.parametrize(
    ("game", "entry", "reason"),
    [("top-oder-flop", said(3), "talk-in-opening"), ("top-banana", said(), "no-talk")],
)
def test_talk_that_the_rules_refuse_is_named(game, entry, reason):
    with pytest.raises(BadTalk) as caught:
        Record.from_json(random_game(game, 2, moves=6).to_json() | {"talk": [entry]}).replay()
    assert (caught.value.number, caught.value.reason) == (1, reason)
