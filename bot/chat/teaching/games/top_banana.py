"""Teaching Top Banana."""

from bot.chat.games.kit import Cast
from bot.chat.games.top_banana import brief_outcome
from bot.chat.ui.text import dotted, lines, small
from bot.computer.top_banana.lines import Line
from bot.games.top_banana.mountain import FOOT
from bot.games.top_banana.rules import round_bananas
from bot.games.top_banana.views import Hand
from bot.locales import Words
from bot.teaching.top_banana import COURSE

RULE_PAGES = 2
EXAMPLES = {1: COURSE.before(2)}


def effect(hand: Hand, move: str, say: Words) -> str:
    climb = next(climb for climb in hand.choices if str(climb.move) == move)
    way = (climb.start, *climb.path)
    others = [ledge for seat, ledge in enumerate(hand.public.ledges) if seat != hand.seat]
    jumped = sum(min(way) < ledge < max(way) for ledge in others)
    kept = ", ".join(str(card) for card in hand.cards if card != climb.move.card)
    *passed, end = (say("banana-effect-foot") if ledge == FOOT else str(ledge) for ledge in way)
    told = [say("banana-effect", way=" → ".join([*passed, f"**{end}**"]))]
    if jumped:
        told.append(say("banana-effect-jumps", monkeys=jumped))
    if climb.end != (max(way) if climb.move.up else min(way)):
        told.append(say("banana-effect-turns"))
    if kept:
        told.append(say("banana-effect-keeps", cards=kept))
    return " ".join(told)


def sequel(hand: Hand, move: str, line: Line, cast: Cast) -> str:
    """A row for each time round the table, and then where everyone ends."""
    say, players, won = cast.say, hand.public.players, round_bananas(line.ledges)
    moves = [
        f"{cast.icons[cast.pieces[climb.seat]]} {brief_outcome(climb, say)}"
        for climb in line.climbs
    ]
    places = (
        f"{cast.name(seat)} {line.ledges[seat] or say('picture-foot')} {'🍌' * won[seat]}".strip()
        for seat in sorted(range(players), key=lambda seat: -line.ledges[seat])
    )
    return lines(
        small(say("lesson-line-forced" if line.forced else "lesson-line-likely")),
        *(small("  ".join(moves[at : at + players])) for at in range(0, len(moves), players)),
        f"🏁 {dotted(*places)}",
    )
