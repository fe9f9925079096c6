"""`/learn`: a guided game. Its controls' ids say how far it has come, and nothing is stored."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle, app_commands

from bot.chat.core import Cost, Request, command, on_click
from bot.chat.core.commands import choices
from bot.chat.games import KITS, TALK_KITS
from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.position import Position, practice_cast
from bot.chat.ui.screen import Button, Headline, Picture, Screen, control
from bot.chat.ui.text import dotted, lines
from bot.games import GAMES
from bot.games.game import State
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.teaching.course import LEARNER


def learn_buttons(say: Words, besides: str | None = None) -> list[Button]:
    return [
        Button(say("button-learn-game", game=say(f"game-{game}")), control("learn", game))
        for game in GAMES
        if game != besides
    ]


class Guide:
    """One step of a game's course, counted from 0."""

    def __init__(self, game: str, index: int, say: Words, *, as_text: bool) -> None:
        self._game, self._index, self._say, self._as_text = game, index, say, as_text
        self._course, self._cast = teacher_of(game).COURSE, practice_cast(game, say)
        if not 0 <= index < len(self._course.steps):
            raise Refused(Why.UNKNOWN_CONTROL)
        self._step, self._state = self._course.steps[index], self._course.before(index)

    def task(self, path: Sequence[str] = (), correction: str | None = None) -> Screen:
        """The idea makes way for a correction or a prompt, so that a phone still shows all."""
        position = self._position(self._state)
        idea = None if path else correction or self._text("idea")
        picks = partial(control, "learn", self._game, self._index)
        plays = partial(control, "answer", self._game, self._index)
        return [
            self._headline(),
            *position.shown(lines(idea, f"👉 **{self._text('task')}**"), terse=bool(correction)),
            *(self._sayings(plays) or position.choices(path, picks=picks, plays=plays)),
            [Button(self._say("button-back"), picks(*path[:-1]))] if path else None,
        ]

    def verdict(self, move: str, reader: str) -> Screen:
        """Raises `IllegalMove` for a move that no hand would offer."""
        move = move if self._step.sayings else GAMES[self._game].notation(move)
        after = self._step.taken(self._state, move)
        if move != self._step.move:
            effect = self._effect(move)
            return self.task((), self._say("learn-wrong", effect=effect, tip=self._text("tip")))
        if self._step is self._course.steps[-1]:
            return self._ending(reader)
        onward = control("learn", self._game, self._index + 1)
        return [
            self._headline(),
            *self._position(after).shown(f"✅ {self._text('right')}"),
            [Button(self._say("button-next"), onward, ButtonStyle.success)],
        ]

    def _effect(self, move: str) -> str:
        if self._step.sayings:
            return self._text("effect")
        return teacher_of(self._game).effect(self._state.seat_view(LEARNER), move, self._say)

    def _sayings(self, plays: Callable[[str], str]) -> Screen:
        return [
            [
                Button(
                    TALK_KITS[self._game].quote(words, self._say), plays(words), ButtonStyle.primary
                )
            ]
            for words in self._step.sayings
        ]

    def _ending(self, reader: str) -> Screen:
        game, say, cast = self._game, self._say, self._cast
        end = self._course.before(len(self._course.steps)).public_view()
        wanted = str if self._as_text else Picture
        if self._as_text:  # a table's sentences take a name, which "You" is not
            cast = replace(cast, names=(reader, *cast.names[1:]))
        return [
            Headline(f"### {say('learn-done')}"),
            self._text("right"),
            *(part for part in KITS[game].round_result(end, cast) if isinstance(part, wanted)),
            lines(say(f"learn-{game}-more"), say("learn-play", command=f"/play {game}")),
            [Button(say("button-rules"), control("rules", game, 1)), *learn_buttons(say, game)],
        ]

    def _headline(self) -> Headline:
        progress = f"{self._index + 1}/{len(self._course.steps)}"
        return Headline(f"### {dotted(progress, self._text('title'))}")

    def _position(self, state: State) -> Position:
        return Position(self._game, state.seat_view(LEARNER), self._cast, self._as_text)

    def _text(self, part: str) -> str:
        return self._say(f"learn-{self._game}-{self._step.idea}-{part}")


@command("learn", in_dms=True, cost=Cost.PAGE)
@app_commands.choices(game=choices("game", GAMES))
async def learn_command(request: Request, game: str | None = None) -> None:
    await (learn(request, game) if game else which_lesson(request))


@on_click("whichlesson")
async def which_lesson(request: Request) -> None:
    await request.show([request.say("learn-which"), learn_buttons(request.say)])


@on_click("learn", cost=Cost.PAGE)
async def learn(request: Request, game: str, index: int = 0, *path: str) -> None:
    await request.show(Guide(game, index, request.say, as_text=request.wants_text).task(path))


@on_click("answer", cost=Cost.PAGE)
async def answer(request: Request, game: str, index: int, move: str) -> None:
    guide = Guide(game, index, request.say, as_text=request.wants_text)
    await request.show(guide.verdict(move, request.actor.name))
