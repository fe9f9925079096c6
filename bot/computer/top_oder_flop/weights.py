"""The numbers in the computer's judgement. They are rounded from `benchmarks.strength.tune`."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Each says how things stand with most of the game to come, and fades as the end nears."""

    fading: float  # how they fade: the power of the share of the horizon that is left
    # What will become of a film.
    kept: float  # the part of its value that survives, unless a side is stopped
    hope: float  # the points that it gains
    filling: float  # the points that an open place adds to its side
    topping: float  # the same for each point by which a full side's lowest card is below 5
    swing: float  # how much its value may swing
    swing_room: float  # and more for each open place
    swing_unmarked: float  # and for each side that may yet be marked
    # What will become of the shares.
    blur_hit: float  # the lead in a hit that is about three-quarters safe
    blur_flop: float  # the same in a flop
    joining: float  # the chance that a seat without a share gets into a hit
    escaping: float  # the chance that a share of 3 or less gets out of a flop
    escaping_twice: float  # the same for a share of 4 to 6
    rivalry: float  # what the average rival's point costs me
    # What it is worth to hold on to things.
    card: float
    pip: float  # each point of an influence card's value, counted from 3
    one_way: float  # an `up` card, more than other cards
    way_out: float  # a `down` card
    either_way: float  # an `any` card
    marker: float
    hurry: float  # how gladly a leader empties its hand, which ends the game


# For two players, and for more.
DUEL = Weights(
    fading=0.8,
    kept=0.65,
    hope=0,
    filling=2.2,
    topping=0.3,
    swing=1.55,
    swing_room=0.75,
    swing_unmarked=0.4,
    blur_hit=1.5,
    blur_flop=1.4,
    joining=0.42,
    escaping=0.47,
    escaping_twice=0.0,
    rivalry=1.0,
    card=3.3,
    pip=0.35,
    one_way=0.5,
    way_out=1.2,
    either_way=1.2,
    marker=1.6,
    hurry=2.3,
)
CROWD = Weights(
    fading=1.05,
    kept=0.68,
    hope=-0.1,
    filling=2.6,
    topping=0.37,
    swing=1.1,
    swing_room=1.0,
    swing_unmarked=0.67,
    blur_hit=4.0,
    blur_flop=1.1,
    joining=0.44,
    escaping=0.22,
    escaping_twice=0.06,
    rivalry=1.15,
    card=1.9,
    pip=0.65,
    one_way=0.45,
    way_out=1.15,
    either_way=1.5,
    marker=2.0,
    hurry=2.8,
)
