"""Two games that differ only in what a viewer may not know look the same to that viewer."""

import json
import logging
from collections import defaultdict

import pytest

from bot.chat.games import top_oder_flop as kit
from bot.chat.games.kit import Cast, Pick
from bot.chat.tables.screens import hand as hands
from bot.chat.ui.screen import Picture
from bot.locales import words
from bot.settings import Settings
from bot.tables import facts
from tests.backstage import Stacked
from tests.club import Club, simulation
from tests.games.builders import random_game, twin
from tests.seen import Seen
from tests.shortcuts import draw_here
from tests.sweeps import sized

CHANNEL = None


async def everything_shown(record, file, viewer):
    """Play through the real controls. Returns each version of each message, by viewer."""
    settings = Settings(_env_file=None, database_url=f"sqlite:///{file}")
    async with simulation(settings) as env:
        club = Club(env, settings)
        people, stranger = club.people[: record.players], club.person("Zoe")
        places = {each.actor.user.dm_channel.id: seat for seat, each in enumerate(people)}
        shown = defaultdict(list)

        def note(seen):
            view = (
                seen.notification,
                seen.text,
                seen.buttons,
                seen.options,
                seen.alt_texts,
                seen.files,
            )
            shown[places.get(seen.channel_id, CHANNEL), seen.ephemeral].append(view)

        def watch(event, payload):
            if event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
                ids = int(payload["channel_id"]), int(payload["id"])
                note(Seen(env, env.backend.get_message(*ids)))

        env.backend.subscribers.append(watch)
        env.bot.services.tables.factory.random = Stacked(record.deck)
        game = await club.start(people, record.name)
        for number, move in enumerate(record.moves, start=1):
            mover = await game.on_turn()
            hand = mover.hand
            if number % 3 == 0:
                hand = await mover.click(hand, hand.ids("look:")[0])
            note(await mover.play(hand, move))
            # Refusals must give nothing away either, whoever holds the card that is named.
            prober = stranger if viewer is CHANNEL else people[viewer]
            where = game.board if viewer is CHANNEL else await prober.slash("help", dm=True)
            refusal = prober.tap(where, f"move:{game.id}:{number}:AB4 C top")
            await env.settle()
            note(club.answer(refusal))
            if viewer is CHANNEL:
                note(await stranger.click(await stranger.slash("tables"), f"watch:{game.id}"))
        seed = (await game.stored()).seed
        assert str(seed) not in json.dumps([request.json for request in env.http_requests])
        await club.close()
    return shown


@pytest.mark.parametrize("viewer", [CHANNEL, 0, 1])
@pytest.mark.slow
async def test_all_that_discord_is_sent_for_a_viewer_is_the_same(tmp_path, quickly, caplog, viewer):
    caplog.set_level(logging.DEBUG, logger="bot")
    record = random_game("top-oder-flop", 2, seed=4, moves=11)
    other = twin(record, viewer, seed=1)
    assert other.moves != record.moves
    first = await everything_shown(record, tmp_path / "first.db", viewer)
    log = caplog.messages.copy()
    second = await everything_shown(other, tmp_path / "second.db", viewer)
    assert first != second
    assert first[viewer, False] and first[viewer, viewer is CHANNEL]
    for ephemeral in (False, True):
        assert first[viewer, ephemeral] == second[viewer, ephemeral]
        assert first[CHANNEL, ephemeral] == second[CHANNEL, ephemeral]
    assert caplog.messages == log * 2


def steps(hand, path, brief):
    if choices := kit.choices(hand, path, words(), brief=brief):
        yield choices
        for pick in (each for row in choices.rows for each in row if isinstance(each, Pick)):
            yield from steps(hand, pick.path, brief)


def screens(state, viewer, *, draw):
    cast, board = Cast(tuple("VWXYZ"[: len(state.players)]), (), words()), state.public_view()
    parts = [kit.picture(board, cast), kit.facts(board, cast)]
    parts += [kit.log_line(board, number, cast) for number in range(len(board.log))[-1:]]
    if viewer is not CHANNEL:
        hand = state.seat_view(viewer)
        parts += [*kit.cards(hand, cast.say), *kit.glance(hand, cast)]
        parts.append(kit.between_turns(hand, cast.say))
        parts += [step for brief in (False, True) for step in steps(hand, (), brief)]
    return [
        (part.alt, draw and draw_here(part.drawing)) if isinstance(part, Picture) else part
        for part in parts
    ]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.sweep
@pytest.mark.slow
def test_a_viewers_screens_are_the_same_all_through_random_games(players):
    for seed in range(sized(1, 3)):
        record = random_game("top-oder-flop", players, seed)
        for viewer in (CHANNEL, *range(players)):
            *pairs, _ = zip(record.states(), twin(record, viewer, seed).states(), strict=True)
            for one, other in pairs:
                assert one != other
                draw = seed == 0 and one is pairs[-1][0]
                assert screens(one, viewer, draw=draw) == screens(other, viewer, draw=draw)


async def test_a_lock_screen_and_a_mention_tell_nothing_of_any_hand(club):
    record, say, shown = random_game("top-oder-flop", 3, seed=4, moves=20), words(), []
    for number, each in enumerate((record, twin(record, CHANNEL, seed=1))):
        table = await club.backstage.play(club.people[:3], each, channel_id=number + 1)
        seat, now = facts.on_turn(table), club.env.now()
        table.id = table.channel_id = 1
        screens = [hands.hand(table, seat, say, now, pictures=it) for it in (False, True)]
        call = hands.call(table, seat.member.user_id, say, now)
        shown.append(([screen[0] for screen in screens], call, screens[0][1:]))
    (headlines, call, rest), (other_headlines, other_call, other_rest) = shown
    assert (headlines, call) == (other_headlines, other_call)
    assert rest != other_rest
