"""What the tests of guided games and lessons share."""

from bot.chat.ui.screen import CONTENT_LIMIT, PHONE_LABEL_LIMIT, Picture, is_classic, render
from tests.chat.test_sizes import assert_within_limits

LOCALES = {"en": "en-US", "de": "de", "sv": "sv-SE"}


async def tap_out(person, screen, move, *, picks, plays):
    """Make a move with controls whose ids begin in these ways. Returns the bot's answer."""
    for word in move.split()[:2]:
        if narrower := [id for id in screen.ids(picks) if id.endswith(f":{word}")]:
            screen = await person.click(screen, narrower[0])
    (control,) = (id for id in screen.ids(plays) if id.endswith(f":{move}"))
    return await person.click(screen, control)


async def forge(person, control):
    """The answer to a control that no screen offers."""
    click = person.tap(await person.slash("help"), control)
    await person.club.env.settle()
    return person.club.answer(click)


def buttons_of(screen):
    return [button for part in screen if isinstance(part, list) for button in part]


async def assert_fits_a_phone(screen):
    assert_within_limits(screen)
    for button in buttons_of(screen):
        assert len(button.label) <= PHONE_LABEL_LIMIT, button
        assert not button.id.startswith(("move:", "pick:")), button
    if is_classic(screen):
        message = await render([part for part in screen if not isinstance(part, Picture)])
        assert len(message.content) < CONTENT_LIMIT
        assert not message.overflow
