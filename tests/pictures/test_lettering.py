import pytest

from bot.pictures.lettering import legible, text
from bot.pictures.sprites import MOST_BYTES, SPRITES


@pytest.mark.parametrize("name", ["Åsa Öß", "Łucja Żółć", "Nguyễn Şahin", "Дмитрий", "=1+1", ":)"])
def test_a_name_that_the_font_has_is_kept(name):
    assert legible(name, "Red") == name


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("🍌 Anna 🍌", "Anna"),
        ("Ken 山田太郎", "Ken"),
        ("Zoe\u0308", "Zoë"),
        ("Z\u0336\u0351\u0359ed" + "\u0336\u0359" * 12, "Zed"),
        ("\u202eAn\x00na\u200b\n\tB", "Anna B"),
        ("Ａｎｎａ", "Anna"),
    ],
)
def test_what_cannot_be_drawn_is_dropped(name, drawn):
    assert legible(name, "Red") == drawn


@pytest.mark.parametrize(
    "name",
    ["", "  ", "山田", "محمد", "Ωμπάμπης", "🍌🍌", "(山田)", "x山田太郎", "\u3164", "\ud800"],
)
def test_too_little_left_gives_the_fallback(name):
    assert legible(name, "Red") == "Red"


@pytest.mark.parametrize("letters", range(1, 33))
def test_words_keep_within_their_width(letters):
    assert text("W" * letters, 28, width=170, edge=2).width <= 170


def test_words_are_shrunk_before_they_are_cut():
    def fitted(name):
        return text(name, 28, width=150).tobytes()

    assert text("Maximiliane", 28).width > 150
    assert fitted("Maximiliane") != fitted("Maximiliana")
    assert fitted("Maximiliane Meier") == fitted("Maximiliane Meyer")


def test_a_name_that_is_cut_short_keeps_its_number():
    one, other = (text(f"{'W' * 32} #{number}", 29, width=180) for number in (12, 13))
    assert one.tobytes() != other.tobytes()
    assert one.width <= 180


def test_endless_names_take_no_more_than_the_sprites_budget():
    for number in range(100):
        text(f"Player {number}", 120)
    assert MOST_BYTES / 2 < sum(len(each.tobytes()) for each in SPRITES.values()) < MOST_BYTES
