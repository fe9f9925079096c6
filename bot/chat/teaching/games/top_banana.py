"""Teaching Top Banana."""

from bot.games.top_banana.mountain import FOOT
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
