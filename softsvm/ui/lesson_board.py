"""A lesson on a board of its own, with only the controls that it needs."""

from hashlib import sha256
from html import escape

import msgspec

from softsvm.core.errors import InputError
from softsvm.lessons.lesson import Lesson
from softsvm.lessons.shelf import lesson_called, lesson_files
from softsvm.ui import board, messages, parts, state

HINTS = {
    "guess": "Drag the squares to move and turn the line, and the ring to set its margin.",
    "move_marked": "Drag the framed point.",
    "move": "Drag any point.",
    "add": "Click to add a point (Shift: the other class).",
    "remove": "Select a point to delete it.",
    "C": "Drag C, or type a value.",
}


def readable_lessons() -> tuple[dict[str, Lesson], list[str]]:
    lessons, faults = {}, []
    for name in lesson_files():
        try:
            lessons[name] = lesson_called(name)
        except InputError as error:
            faults.append(str(error))
    return lessons, faults


def show() -> None:
    (lessons, faults), wanted = readable_lessons(), state.wanted_lesson()
    if wanted and wanted not in lesson_files():
        faults.append(f"There is no lesson called {wanted!r}.")
    if lessons:
        name = wanted if wanted in lessons else next(iter(lessons))
        show_lesson(name, lessons, " ".join(faults))
    for fault in faults:
        messages.warn(fault)


def show_lesson(name: str, lessons: dict[str, Lesson], notice: str) -> None:
    lesson, names = lessons[name], list(lessons)
    has = set(lesson.controls)
    menu = (
        f'<button type="button" data-lesson="{escape(other)}" title="{escape(lessons[other].title)}" '
        f'aria-pressed="{str(other == name).lower()}">{number}</button>'
        for number, other in enumerate(names, 1)
    )
    onward = [
        f'<button type="button" data-lesson="{escape(other)}" data-onward>Next lesson</button>'
        for other in names[names.index(name) + 1 :][:1]
    ]
    tools = [
        '<span class="svm-muted">Lesson</span>' + parts.row(*menu, kind="group"),
        parts.class_picker() * ("add" in has),
        parts.action("Delete", "remove") * ("remove" in has),
        parts.history_buttons(),
        parts.action("Start again", "restart"),
        *onward,
        parts.present_button(),
    ]
    units = parts.row(
        parts.command("Coordinates × 10", "times_ten"),
        parts.command("÷ 10", "by_ten"),
        kind="group",
    )
    under = [
        parts.c_slider() * ("C" in has),
        parts.hard_switch() * ("hard" in has),
        units * ("units" in has),
    ]
    board.show(
        "lessons",
        side=[f"<h2>{escape(lesson.title)}</h2>", parts.slot("lesson"), parts.slot("numbers")],
        tools="".join(tools),
        under=parts.row(*under, kind="c-row"),
        hint=" ".join(text for control, text in HINTS.items() if control in has),
        sandbox={
            "name": name,
            "scene": msgspec.to_builtins(lesson.start),
            "version": sha256(
                msgspec.json.encode([lesson.scene, lesson.prediction.choices])
            ).hexdigest()[:12],
            "notice": notice,
        },
    )
