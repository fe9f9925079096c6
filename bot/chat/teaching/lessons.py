"""The coach's screens. A lesson is made of its mover's view alone."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from discord import ButtonStyle

from bot.chat.games import KITS
from bot.chat.games.kit import hint_text, lesson_cost
from bot.chat.tables.screens import table as shared
from bot.chat.teaching.games import teacher_of
from bot.chat.teaching.position import Position
from bot.chat.ui.screen import Button, Menu, Screen, control
from bot.chat.ui.text import dotted, lines, small
from bot.computer import Lesson
from bot.computer.computer import NO_PURPOSE
from bot.locales import Words
from bot.refusals import Refused, Why
from bot.tables import facts
from db.schema import Table


def thinking(table: Table, step: int, say: Words) -> Screen:
    """With a way back, in case the coach turns out to be too busy."""
    back = Button(say("button-back"), control("replay", table.id, step))
    return [say("coach-thinking"), [back]]


class Lessons:
    """A game's lessons for one reader, their own first. They left the replay at `step`."""

    def __init__(
        self,
        table: Table,
        lessons: Sequence[Lesson],
        reader_id: int,
        step: int,
        say: Words,
        *,
        as_text: bool,
    ) -> None:
        self.table, self._step, self._say, self._as_text = table, step, say, as_text
        self._cast, self._own = shared.cast_of(table, say), facts.seat_of(table, reader_id)
        seats = sorted(table.seats, key=lambda seat: (seat is not self._own, not seat.member))
        self._by_seat = {
            seat.number: [lesson for lesson in lessons if lesson.seat == seat.number]
            for seat in seats
        }
        self._in_order = [lesson for some in self._by_seat.values() for lesson in some]

    def about(self, number: int) -> Lesson:
        for lesson in self._in_order:
            if lesson.number == number:
                return lesson
        raise Refused(Why.UNKNOWN_CONTROL)

    def overview(self) -> Screen:
        """It gives no better move away."""
        say, cast, lessons = self._say, self._cast, self._in_order
        by_seat = [self._summary(seat, some) for seat, some in self._by_seat.items()]
        labels = {str(each.number): self._title(each, cast.names[each.seat]) for each in lessons}
        estimated = any(not lesson.exact for lesson in lessons)
        return [
            lines(f"### {say('coach')}", small(say("coach-estimate")) if estimated else None),
            *by_seat,
            Menu(self._id("lesson"), say("menu-lesson"), labels) if labels else None,
            [*self._onward("button-first-lesson", lessons), self._back("replay")],
        ]

    def opening(self, number: int) -> Screen:
        lesson = self.about(number)
        told = self._punished("coach-played", lesson)
        retry = Button(
            self._say("button-try-again"), self._id("retry", number), ButtonStyle.success
        )
        return [*self._shown(lesson, told), [retry, self._reveal(lesson), self._back("coach")]]

    def retry(self, number: int, path: Sequence[str] = (), fault: Lesson | None = None) -> Screen:
        """`fault` is the lesson of a try that was no better."""
        lesson = self.about(number)
        if fault:
            verdict = "coach-same-move" if fault.played == lesson.played else "coach-no-better"
            # Two searches never quite agree on the chance before the move, so the lesson's stands.
            best = lesson.chance + lesson.cost
            fault = replace(fault, chance=best - min(fault.cost, best), cost=min(fault.cost, best))
            told = lines(self._punished(verdict, fault), self._say("coach-try-another"))
        else:
            told = self._say("coach-find", played=self._named(lesson.played))
        buttons = self._position(lesson).choices(
            path,
            picks=partial(self._id, "retry", number),
            plays=partial(self._id, "attempt", number),
        )
        back = self._back("retry", number, *path[:-1]) if path else self._back("lesson", number)
        return [*self._shown(lesson, told), *buttons, [self._reveal(lesson), back]]

    def solution(self, number: int, found: str | None = None) -> Screen:
        """`found` is a good move of the reader's own finding, perhaps not the coach's."""
        lesson = self.about(number)
        better = "coach-found" if found == lesson.better else "coach-better"
        advice = lines(
            self._told(better, lesson, lesson.better),
            self._reason(lesson),
            self._sequel(lesson, lesson.better, lesson.after_better),
        )
        played = lines(
            self._told("coach-played", lesson, lesson.played),
            self._sequel(lesson, lesson.played, lesson.after_played),
        )
        told = [advice, played]
        if found and found != lesson.better:
            verdict = "coach-wins-too" if lesson.exact else "coach-no-fault"
            told.insert(0, self._told(verdict, lesson, found))
        later = self._in_order[self._in_order.index(lesson) + 1 :]
        return [
            *self._shown(lesson, "\n\n".join(told)),
            [*self._onward("button-next-lesson", later), self._back("coach")],
        ]

    def _position(self, lesson: Lesson) -> Position:
        view = facts.state_of(self.table, after=lesson.number).seat_view(lesson.seat)
        return Position(self.table.game, view, self._cast, self._as_text, self._is_own(view.seat))

    def _shown(self, lesson: Lesson, told: str) -> Screen:
        heading = f"### {self._title(lesson, self._cast.name(lesson.seat))}"
        return self._position(lesson).shown(lines(heading, told))

    def _title(self, lesson: Lesson, name: str) -> str:
        return dotted(self._say("coach-move", move=lesson.number + 1), name)

    def _summary(self, seat: int, lessons: Sequence[Lesson]) -> str:
        """A phone has room to spell out only the reader's own."""
        say, name = self._say, self._cast.name(seat)
        if not lessons:
            return lines(name, say("coach-no-mistakes"))
        moves = [say("coach-move", move=lesson.number + 1) for lesson in lessons]
        if not self._is_own(seat):
            return lines(name, dotted(*moves))
        entries = (
            f"- {move}: {self._named(lesson.played)}. {lesson_cost(lesson, say)}"
            for move, lesson in zip(moves, lessons, strict=True)
        )
        return lines(name, *entries)

    def _named(self, move: str) -> str:
        return f"**{KITS[self.table.game].describe(move, self._say)}**"

    def _told(self, key: str, lesson: Lesson, move: str) -> str:
        effect = teacher_of(self.table.game).effect(self._position(lesson).view, move, self._say)
        return f"{self._say(key, move=self._named(move))} {effect}"

    def _punished(self, key: str, fault: Lesson) -> str:
        return lines(
            self._told(key, fault, fault.played),
            self._sequel(fault, fault.played, fault.after_played),
            lesson_cost(fault, self._say),
        )

    def _sequel(self, lesson: Lesson, move: str, follows: object) -> str:
        view = self._position(lesson).view
        return teacher_of(self.table.game).sequel(view, move, follows, self._cast)

    def _reason(self, lesson: Lesson) -> str:
        """It speaks to the mover, who need not be the reader."""
        if lesson.reason.reason == NO_PURPOSE:
            return self._say("lesson-plays-better")
        reason = hint_text(lesson.reason, self._say)
        if self._is_own(lesson.seat):
            return reason
        return self._say("lesson-advice", name=self._cast.name(lesson.seat), reason=reason)

    def _is_own(self, seat: int) -> bool:
        return self._own is not None and seat == self._own.number

    def _id(self, name: str, *arguments: object) -> str:
        return control(name, self.table.id, self._step, *arguments)

    def _back(self, name: str, *arguments: object) -> Button:
        return Button(self._say("button-back"), self._id(name, *arguments))

    def _reveal(self, lesson: Lesson) -> Button:
        return Button(self._say("button-better-move"), self._id("better", lesson.number))

    def _onward(self, label: str, lessons: Sequence[Lesson]) -> list[Button]:
        """To the first of these, if there is one."""
        return [
            Button(self._say(label), self._id("lesson", lesson.number), ButtonStyle.success)
            for lesson in lessons[:1]
        ]
