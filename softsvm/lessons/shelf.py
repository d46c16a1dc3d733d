"""Finding, reading and checking lesson files."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import msgspec

from softsvm.core.errors import InputError
from softsvm.lessons.lesson import Lesson
from softsvm.lessons.measures import PLACEHOLDER, check_condition, check_name

BUILT_IN = Path(__file__).parent / "files"


def lesson_files() -> dict[str, Path]:
    """By address: the built-in ones, then those in the folder that SOFTSVM_LESSONS names."""
    folders = [BUILT_IN, *map(Path, filter(None, [os.environ.get("SOFTSVM_LESSONS")]))]
    files = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    return {path.stem.lstrip("0123456789").lstrip("-") or path.stem: path for path in files}


def lesson_called(name: str) -> Lesson:
    path = lesson_files().get(name)
    if path is None:
        raise InputError(f"There is no lesson called {name!r}.")
    try:
        return parsed(path.name, path.read_bytes())
    except OSError as error:
        raise InputError(f"The lesson file {path.name} cannot be read: {error.strerror}.") from None


@lru_cache(maxsize=64)
def parsed(file: str, content: bytes) -> Lesson:
    try:
        lesson = msgspec.toml.decode(content.removeprefix(b"\xef\xbb\xbf"), type=Lesson)
        check(lesson)
    except (msgspec.DecodeError, ValueError) as error:
        raise InputError(
            f"The lesson file {file} is broken: {str(error).replace('$.', '')}."
        ) from None
    return lesson


def check(lesson: Lesson) -> None:
    """What the types cannot say."""
    prediction, task = lesson.prediction, lesson.task
    if prediction.answer > len(prediction.choices):
        raise ValueError("there are fewer choices - at `prediction.answer`")
    if (lesson.scene.marked or 0) > len(lesson.scene.points):
        raise ValueError("there are fewer points - at `scene.marked`")
    if lesson.scene.marked is None and "move_marked" in lesson.controls:
        raise ValueError("move_marked needs a marked point - at `scene.marked`")
    texts = {
        "prediction.question": prediction.question,
        "prediction.because": prediction.because,
        **{f"prediction.choices[{k}].text": it.text for k, it in enumerate(prediction.choices)},
        **{f"task.{name}": getattr(task, name) for name in ("text", "hint", "explanation")},
    }
    conditions = {"task.goal": task.goal} | {
        f"prediction.choices[{k}].when": it.when for k, it in enumerate(prediction.choices)
    }
    checks: list[tuple[str, Callable[[str], None], str]] = [
        (field, check_name, name)
        for field, text in texts.items()
        for name in PLACEHOLDER.findall(text)
    ]
    checks += [
        (field, check_condition, it) for field, listed in conditions.items() for it in listed
    ]
    for field, run, item in checks:
        try:
            run(item)
        except ValueError as error:
            raise ValueError(f"{error} - at `{field}`") from None
    try:
        lesson.values(lesson.start, lesson.start_fit)
    except InputError as error:
        raise ValueError(f"{error} - at `scene` or `prediction.try`") from None
