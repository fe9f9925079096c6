from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import ImageSequence

from bot.games.top_banana import MONKEYS, TOP_BANANA
from bot.locales import LANGUAGES, words
from bot.pictures.top_banana import draw_board, draw_monkeys, draw_round
from bot.pictures.top_banana.board import paint_board
from bot.pictures.top_banana.mountain import spot
from bot.pictures.top_banana.panels import barred_card
from tests.pictures.positions import BOARD_LIMIT, LONGEST_NAMES, NAMES, changed, opened, states

GAME = states("top-banana", 4)
BOARD = GAME[6].public_view()


def painted(board, monkeys=MONKEYS):
    return paint_board(board, NAMES, monkeys[: board.players], words())


@pytest.mark.parametrize(("players", "height"), [(2, 8), (4, 15)])
def test_a_board_is_a_small_png_and_no_taller_than_wide(players, height):
    end = states("top-banana", players, height=height, rounds=10)[-1].public_view()
    data = draw_board(end, LONGEST_NAMES[:players], MONKEYS[:players], words())
    picture = opened(data)
    assert picture.format == "PNG"
    assert picture.height <= picture.width
    assert len(data) <= BOARD_LIMIT


@pytest.mark.parametrize("height", TOP_BANANA.options[1].values)
def test_each_ledge_is_higher_than_the_last_and_has_room_for_a_monkey(height):
    spots = [spot(height, ledge, 0) for ledge in range(height + 1)]
    for ledge, (x, y) in enumerate(spots):
        assert 40 <= x <= 490 and y >= 90
        for a, b in spots[ledge + 1 :]:
            assert b < y
            assert abs(a - x) >= 90 or y - b >= 90


def test_the_same_board_gives_the_same_bytes_from_any_thread():
    def draw(state):
        return draw_board(state.public_view(), NAMES[:4], MONKEYS, words())

    with ThreadPoolExecutor(4) as pool:
        at_once = list(pool.map(draw, GAME[:4] * 2))
    assert at_once == [draw(state) for state in GAME[:4]] * 2


def test_every_move_changes_the_picture():
    assert len({hash(painted(state.public_view()).tobytes()) for state in GAME[:41]}) == 41


@pytest.mark.parametrize(
    "change",
    [
        {"turn": 3},
        {"ledges": (13, *BOARD.ledges[1:])},
        {"bananas": (0, 0, 0, 1)},
        {"round_limit": 4},
        {"log": (*BOARD.log[:-1], BOARD.log[-1]._replace(start=13))},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_fact_shows(change):
    assert changed(painted(BOARD), painted(replace(BOARD, **change)))


def test_a_seat_gets_the_monkey_that_it_chose():
    assert changed(painted(BOARD), painted(BOARD, MONKEYS[::-1]))


def test_the_barred_number_shows_whether_or_not_the_player_holds_it():
    for state in GAME[:-1]:
        hand = state.seat_view(state.turn)
        shown = barred_card(hand.public)
        assert hand.barred == (shown if shown in hand.cards else None)
        assert bool(shown) == (bool(hand.public.climbs) and len(hand.cards) > 1)


def test_played_cards_lie_in_the_order_played_and_the_rest_show_their_backs():
    def slots(*moves):
        state = TOP_BANANA.start(2, {}, ())
        for move in moves:
            state = state.play(move)
        picture = painted(state.public_view())
        top = (picture.height - 2 * 177) // 2 + 66
        return [picture.crop((552 + 47 * at, top, 588 + 47 * at, top + 54)) for at in range(5)]

    one, other = slots("5u", "1u", "2u", "3u"), slots("5u", "1u", "4u", "3u")
    assert [bool(changed(*pair)) for pair in zip(one, other, strict=True)] == [0, 1, 0, 0, 0]
    assert not changed(one[2], one[3]) and not changed(one[3], one[4])


def test_a_result_shows_who_got_the_rounds_bananas():
    result = GAME[20].public_view().as_round_ended()
    unpaid = replace(result, rounds=(replace(result.rounds[0], bananas=(0, 0, 0, 0)),))
    assert changed(painted(result), painted(unpaid))


def test_the_winners_monkey_is_crowned():
    end = GAME[-1].public_view()
    x, y = spot(13, end.ledges[0], 0)
    head = x - 20, y - 90, x + 20, y - 60
    won, lost = (painted(replace(end, places=(place, 1, 3, 4))) for place in (1, 2))
    assert changed(won.crop(head), lost.crop(head))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_in_an_unknown_script_becomes_the_monkeys_colour(language):
    say = words(language)

    def draw(name):
        return draw_board(BOARD, (name, *NAMES[1:4]), MONKEYS, say)

    assert draw("山田太郎") == draw(say("piece-red")) != draw("Anna")


def test_every_language_draws_every_kind_of_board():
    limited = states("top-banana", 4, rounds=2)
    barred = next(state for state in GAME if barred_card(state.public_view())).public_view()
    boards = [barred, limited[20].public_view().as_round_ended(), limited[-1].public_view()]
    for board in boards:
        pictures = {paint_board(board, NAMES, MONKEYS, words(each)).tobytes() for each in LANGUAGES}
        assert len(pictures) == len(LANGUAGES)


def test_the_banner_shows_who_is_seated():
    seatings = [(), ("red",), ("blue",), MONKEYS]
    assert len({draw_monkeys(monkeys, words()) for monkeys in seatings}) == len(seatings)


def first_round(game):
    moves = 5 * len(game[0].ledges)
    return [
        *(each.public_view() for each in game[:moves]),
        game[moves].public_view().as_round_ended(),
    ]


def test_the_longest_animation_is_small_enough():
    boards = first_round(states("top-banana", 4, height=15))
    assert len(draw_round(boards, LONGEST_NAMES[:4], MONKEYS, words())) < 3_000_000


def test_the_animation_hops_and_rests_on_each_board_in_turn():
    boards = first_round(states("top-banana", 2))
    data = draw_round(boards, NAMES[:2], MONKEYS[:2], words())
    assert data == draw_round(boards, NAMES[:2], MONKEYS[:2], words())
    gif = opened(data)
    assert (gif.format, gif.info["loop"]) == ("GIF", 0)
    frames = ImageSequence.Iterator(gif)
    rests = [frame.convert("RGB") for frame in frames if frame.info["duration"] >= 500]
    assert gif.n_frames >= len(boards) + 3 * sum(len(climb.path) for climb in boards[-1].log)
    for rest, board in zip(rests, boards, strict=True):
        assert not changed(rest, painted(board).convert("RGB"))
