"""The way to a move, the log and the reveal."""

import re

import pytest

from bot.chat.games import top_oder_flop as kit
from bot.chat.games.kit import Cast, Play
from bot.games.record import Record
from bot.locales import LANGUAGES, words
from tests.backstage import game_with_places
from tests.games.builders import deck_with, film, investor, legal, position, random_game

NOTATION = re.compile(r"\b[A-E]{1,2}[1-5]\b")
OPENING = ("AB1 A share", "CD1 C share", "BC1 B share", "DE1 D share")
DECK = deck_with("AB1 BC1 A5 any up AC4 AD2 AE3", "CD1 DE1 AB2 AC1 AD3 down", pile="E5")


def after(*moves):
    return Record("top-oder-flop", 2, {}, DECK, (*OPENING, *moves))


@pytest.mark.parametrize(
    "record",
    [
        after("A5 A top", "AB2 A flop", "AC4 C top", "AD3 D flop"),
        random_game("top-oder-flop", 5, 3, moves=14),
    ],
)
async def test_the_controls_reach_each_legal_move_in_three_taps_and_lead_back(club, record):
    game = await club.set_up(club.people[: record.players], record)
    person = await game.on_turn()
    found = []

    async def explore(screen, taps):
        assert taps <= 3
        assert not NOTATION.search(" ".join([screen.text, *screen.buttons, *screen.alt_texts]))
        found.extend(id.split(":")[3] for id in screen.ids("move:"))
        for pick in screen.ids("pick:"):
            deeper = await person.click(screen, pick)
            assert (deeper.id, deeper.files) == (screen.id, screen.files)
            await explore(deeper, taps + 1)
            if pick == screen.ids("pick:")[0]:
                assert (await person.click(deeper, "Back")).buttons == screen.buttons

    await explore(await person.slash("hand"), taps=1)
    assert sorted(found) == sorted(legal(record.replay()))
    edits = [each.json for each in club.env.http_requests if each.path.endswith("@original")]
    assert ["attachments" in edit for edit in edits] == [True] + [False] * (len(edits) - 1)


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.slow
def test_in_every_position_the_choices_are_the_legal_moves_with_distinct_labels(players, brief):
    def moves_under(hand, path):
        say = words(LANGUAGES[len(hand.public.log) % len(LANGUAGES)])
        choices = [each for row in kit.choices(hand, path, say, brief=brief).rows for each in row]
        assert max(len(choice.label) for choice in choices) <= 38
        assert len(path) < 3
        assert len({choice.label for choice in choices}) == len(choices)
        for choice in choices:
            yield from [choice.move] if isinstance(choice, Play) else moves_under(hand, choice.path)

    for seed in range(3):
        *states, _ = random_game("top-oder-flop", players, seed).states()
        for state in states:
            assert sorted(moves_under(state.seat_view(state.turn), ())) == sorted(legal(state))


async def test_the_last_choice_says_what_it_does_and_only_the_mover_learns_the_draw(club):
    ann, ben = club.people[:2]
    game = await club.set_up([ann, ben], after())
    choices = await ann.click(await ann.slash("hand"), "5 🐱")
    assert list(choices.buttons)[:3] == ["🐱 Top 0→5", "🐱 Flop 0→−5", "🐱 Share 1→6"]
    assert choices.text.splitlines()[-3:] == [
        "-# 0→5 is the film's value, before and after.",
        "-# You draw a card, unless you take a share.",
        "-# A share in Astro Cat goes face down.",
    ]
    in_words = await ann.click(choices, "As text")
    note = await ann.click(in_words, "Astro Cat: Top 0→5")
    assert "You drew **5: Epic Express**" in note.text
    for screen in (game.board, ben.hand):
        assert "**Ann** lays a 5 on the Top of Astro Cat: 0 → 5." in screen.text
        assert "5: Epic Express" not in screen.text


async def test_a_face_down_share_is_counted_for_the_table_and_known_to_its_owner(club):
    ann, ben = club.people[:2]
    game = await club.finish([ann, ben], after("any A -3"))
    assert "**Ann** lays a face-down share in Astro Cat." in game.board.text
    assert "**Ann** · 5 cards, 2 markers · Astro Cat 1+?, Big Wave 1" in game.board.text
    hand = await ann.slash("hand")
    assert "Your true shares:** Astro Cat −2, Big Wave 1" in hand.text
    await ben.move(await ben.slash("hand"))
    hand = hand.now
    assert "Your true shares: Astro Cat −2, Big Wave 1" in hand.alt_texts[0]
    assert set(hand.files) == {"hand.png"}
    assert "Your true shares:** Astro Cat −2, Big Wave 1" in (await ann.click(hand, "As text")).text


def test_the_log_tells_a_replacement_a_finished_film_and_who_is_passed_over():
    def told(astro_cat):
        state = position(investor("AB4 up", A=1, B=1), investor(A=1, B=1), A=astro_cat)
        cast = Cast(("Ann", "Ben"), (), words(), markdown=False)
        return kit.log_line(state.play("AB4 A top").public_view(), -1, cast)

    assert told(film("AC1 AD2 AE3", "AB2")) == (
        "Ann lays a 4 on the Top of Astro Cat: 4 → 7. "
        "The replaced 1 joins their shares. No move for Ben."
    )
    assert "Astro Cat is finished." in told(film("AC1 AD2", "AB2 AB1 AB3"))


def test_the_reveal_says_who_scores_what_and_why():
    state = position(
        investor("CD1", A=2, B=1), investor("up", A=5, B=1), investor("up", A=5, C=3),
        A=film("", "A5 AB2"), C=film("CD4"), unplayed=1,
    )  # fmt: skip
    cast = Cast(("Ann", "Ben", "Cy"), (), words(), markdown=False)
    _, _, astro_cat, _, castle_boo, dino_disco, _, totals = kit.round_result(
        state.play("CD1 C share").public_view(), cast
    )
    assert astro_cat.splitlines() == [
        "Astro Cat is worth −7",
        "Ben · share 5 · tied for largest, (−7 − 3½) ÷ 2: −5",
        "Cy · share 5 · tied for largest, (−7 − 3½) ÷ 2: −5",
        "Ann · share 2 · third or lower: 0",
    ]
    assert castle_boo.splitlines()[1:] == [
        "Cy · share 3 · largest: +4",
        "Ann · share 1 · second, half: +2",
    ]
    assert "Nobody has a share" in dino_disco
    assert totals.splitlines() == [
        "For cards and markers left: Ben (+1), Cy (+1)",
        "💰 Totals: Ann (+2), Ben (−4), Cy (0)",
    ]


async def test_the_scoring_is_stored(club):
    record = game_with_places(2, 1)
    await club.finish(club.people[:2], record)
    (table,) = await club.env.bot.services.tables.finder.listed([1])
    (scoring,) = table.rounds
    films = record.replay().public_view().reveal.films
    assert (scoring.scores, scoring.bananas) == (list(record.replay().scores), [0, 3])
    assert [each["points"] for each in scoring.details["films"]] == [list(f.points) for f in films]
