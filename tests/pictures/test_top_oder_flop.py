from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from bot.games.game import with_item
from bot.games.top_oder_flop.cards import DECK, card_named
from bot.games.top_oder_flop.films import Film, Side
from bot.games.top_oder_flop.moves import Marker
from bot.games.top_oder_flop.views import Share
from bot.locales import LANGUAGES, words
from bot.pictures.top_oder_flop import draw_board, draw_hand, draw_posters
from bot.pictures.top_oder_flop.board import paint_board
from bot.pictures.top_oder_flop.hand import paint_hand
from bot.pictures.top_oder_flop.turn import draw_turn, paint_turn
from tests.pictures.positions import BOARD_LIMIT, LONGEST_NAMES, NAMES, changed, opened, states

GAME = states("top-oder-flop", 5, unplayed=1)
BOARD, END = GAME[10].public_view(), GAME[-1].public_view()
HAND = GAME[10].players[0]
THREE, FOUR = card_named("AB3"), card_named("AB4")


def painted(board):
    return paint_board(board, NAMES, words())


def with_film(film):
    return replace(BOARD, films=with_item(BOARD.films, 0, film))


def with_investor(**change):
    return replace(
        BOARD, investors=with_item(BOARD.investors, 4, BOARD.investors[4]._replace(**change))
    )


@pytest.mark.parametrize("state", GAME[-2:], ids=["fullest", "reveal"])
def test_a_board_is_a_small_png_and_about_square(state):
    data = draw_board(state.public_view(), LONGEST_NAMES, words())
    picture = opened(data)
    assert picture.format == "PNG"
    assert picture.height <= picture.width * 1.1
    assert len(data) <= BOARD_LIMIT


def test_the_same_board_gives_the_same_bytes_from_any_thread():
    def draw(state):
        return draw_board(state.public_view(), NAMES, words())

    with ThreadPoolExecutor(4) as pool:
        at_once = list(pool.map(draw, GAME[-4:] * 2))
    assert at_once == [draw(state) for state in GAME[-4:]] * 2


@pytest.mark.parametrize("players", [2, 5])
def test_every_move_changes_the_picture(players):
    game = states("top-oder-flop", players)
    assert len({hash(painted(state.public_view()).tobytes()) for state in game}) == len(game)


def test_each_fact_shows():
    film = BOARD.investors[4].face_up[0].film
    boards = [
        BOARD,
        replace(BOARD, turn=3),
        replace(BOARD, pile=0),
        replace(BOARD, log=(*BOARD.log[:-1], BOARD.log[0])),
        with_film(Film(top=Side((THREE,)))),
        with_film(Film(top=Side((FOUR,)))),
        with_film(Film(flop=Side((FOUR,)))),
        with_film(Film(top=Side(marker=Marker.DOUBLE))),
        with_film(Film(top=Side(marker=Marker.STOP))),
        with_investor(cards=1),
        with_investor(markers=0),
        with_investor(face_up=(Share(THREE, 0, 3, face_up=True),)),
        with_investor(face_up=(Share(FOUR, 0, 4, face_up=True),)),
        *(with_investor(face_down=with_item((0,) * 5, film, count)) for count in (1, 2, 3)),
    ]
    assert len({hash(painted(board).tobytes()) for board in boards}) == len(boards)


def test_a_poster_is_turned_over_only_when_its_film_is_finished():
    stopped, posters = Side(marker=Marker.STOP), (0, 0, 800, 175)
    new, half, finished = (
        painted(with_film(film)).crop(posters)
        for film in (Film(), Film(top=stopped), Film(stopped, stopped))
    )
    assert not changed(new, half)
    assert changed(new, finished)


@pytest.mark.parametrize("fact", ["shares", "films", "unplayed", "places"])
def test_each_fact_of_the_reveal_shows(fact):
    other = states("top-oder-flop", 5, seed=2)[-1].public_view().reveal
    reveal = replace(END.reveal, **{fact: getattr(other, fact)})
    assert changed(painted(END), painted(replace(END, reveal=reveal)))


@pytest.mark.parametrize("board", [BOARD, END], ids=["running", "reveal"])
def test_a_name_in_an_unknown_script_becomes_the_players_number(board):
    def draw(name):
        return draw_board(board, with_item(NAMES, 4, name), words())

    assert draw("محمد") == draw("Player 5") != draw("Zoë")


def test_every_language_draws_every_kind_of_picture():
    stopped = Side(marker=Marker.STOP)
    for board in (GAME[0].public_view(), with_film(Film(stopped, stopped)), END):
        pictures = {paint_board(board, NAMES, words(each)).tobytes() for each in LANGUAGES}
        assert len(pictures) == len(LANGUAGES)
    for cards in (HAND.cards, ()):
        hands = {draw_hand(HAND._replace(cards=cards), words(each)) for each in LANGUAGES}
        assert len(hands) == len(LANGUAGES)
    for language in LANGUAGES:
        banner = opened(draw_posters(words(language)))
        assert banner.width > 2 * banner.height


def test_no_two_cards_look_alike():
    faces = {hash(paint_hand(HAND._replace(cards=(card,)), words()).tobytes()) for card in DECK}
    assert len(faces) == len(set(DECK))


def test_a_hand_counts_my_face_down_shares_and_my_markers():
    secret = HAND._replace(shares=(*HAND.shares, Share(THREE, 0, 3, face_up=False)))
    assert draw_hand(secret, words()) != draw_hand(HAND, words())
    held, spent = (HAND._replace(markers=count) for count in (1, 0))
    assert draw_hand(held, words()) != draw_hand(spent, words())


def test_a_full_hand_is_small():
    assert len(draw_hand(GAME[0].players[0], words())) < 40_000


def test_a_turns_picture_is_small_and_about_square_at_the_fullest_table():
    data = draw_turn(GAME[-2].seat_view(0), LONGEST_NAMES, words())
    assert opened(data).height <= opened(data).width * 1.1
    assert len(data) <= BOARD_LIMIT


def test_a_turns_picture_shows_my_cards_my_face_down_shares_and_the_moves_since_mine():
    hand = GAME[10].seat_view(0)
    film, stopped = hand.shares[0].film, Side(marker=Marker.STOP)
    hands = [
        hand,
        replace(hand, cards=hand.cards[1:]),
        *(replace(hand, shares=(*hand.shares, Share(THREE, film, n, False))) for n in (3, -3)),
        replace(hand, public=replace(BOARD, log=BOARD.log[-1:])),
        replace(hand, public=replace(BOARD, pile=3)),
        replace(hand, public=with_film(Film(stopped, stopped))),
    ]
    assert len({hash(paint_turn(each, NAMES, words()).tobytes()) for each in hands}) == len(hands)
