"""A lesson's frame: predict, then try, then see why."""

import math
from collections.abc import Mapping
from html import escape

import msgspec
import numpy as np

from softsvm.data.points import Points
from softsvm.figures.board import below_points, ghost_traces, scene_traces
from softsvm.figures.geometry import line_of
from softsvm.figures.points import framed
from softsvm.frames.context import Context
from softsvm.frames.guessing import guess_frame
from softsvm.frames.protocol import Frame
from softsvm.frames.readouts import UNSOLVED, board_html, objective_bar
from softsvm.frames.text import button, num
from softsvm.lessons.lesson import Lesson
from softsvm.lessons.measures import PLACEHOLDER, holds
from softsvm.lessons.shelf import lesson_called
from softsvm.scene.fit import Fit, Unsolved
from softsvm.scene.scene import Scene


def lesson_page(context: Context) -> Frame:
    scene, options, pen = context.scene, context.options, context.pen
    lesson, fit = lesson_called(options.lesson), context.fit()
    values, predicted = lesson.values(scene, fit), options.prediction is not None
    trying = predicted and scene.ghost is None  # else the prediction is being acted out
    solved = trying and holds(lesson.task.goal, values)
    if scene.guess and predicted:
        frame = guess_frame(context, scene.guess, fit if options.revealed else Unsolved.hidden)
    else:
        shown = Unsolved.hidden if lesson.prediction.hide_solution and not predicted else fit
        traces = [
            *below_points(
                scene_traces(pen, scene, shown, context.box), ghost_traces(pen, scene, context.box)
            ),
            framed(pen, "marked", scene.X[list(scene.suspects)], len(scene.y)),
        ]
        numbers = (
            ""
            if not predicted
            else f"<p>{UNSOLVED[fit]}</p>"
            if isinstance(fit, Unsolved)
            else objective_bar(fit)
        )
        frame = Frame(
            {"board": context.board(traces)}, {**board_html(context, shown), "numbers": numbers}
        )
    if not predicted:
        frame.html["lesson"] = question_html(lesson, values)
    else:
        onward = (
            task_html(context, lesson, values, solved)
            if trying
            else demonstration_html(scene, lesson, fit)
        )
        frame.html["lesson"] = verdict_html(context, lesson, values, solved) + onward
    frame.allowed, frame.solved = list(lesson.controls) if trying else [], solved
    return frame


def filled(text: str, values: Mapping[str, float]) -> str:
    """A lesson's text, which stays text, with this scene's numbers in it."""
    return PLACEHOLDER.sub(
        lambda found: "–" if math.isnan(value := values[found[1]]) else num(value, 3), escape(text)
    )


def question_html(lesson: Lesson, values: Mapping[str, float]) -> str:
    question = filled(lesson.prediction.question, values)
    choices = "".join(
        button(filled(choice.text, values), options={"prediction": number})
        for number, choice in enumerate(lesson.prediction.choices, 1)
    )
    return f'<p><b>Predict.</b> {question}</p><div class="svm-answers">{choices}</div>'


def verdict_html(
    context: Context, lesson: Lesson, values: Mapping[str, float], solved: bool
) -> str:
    prediction, scene, options = lesson.prediction, context.scene, context.options
    answer = filled(prediction.choices[prediction.answer - 1].text, values)
    verdict = "Right:" if options.prediction == prediction.answer else "Not quite. The answer:"
    # It would give the optimum away to one who is still guessing.
    spoils = scene.guess and not (solved or options.revealed)
    show = ""
    if lesson.demonstration and not scene.ghost and not spoils:
        show = button("See it", scene=msgspec.to_builtins(lesson.demonstration))
    return (
        f"<small>{filled(prediction.question, values)}</small>"
        f"<p><b>{verdict}</b> {answer}. {filled(prediction.because, values)} {show}</p>"
    )


def demonstration_html(scene: Scene, lesson: Lesson, fit: Fit) -> str:
    at = "" if scene.cap == lesson.start.cap else f", at C = {num(scene.cap)}"
    line = line_of(fit)
    still = line and scene.ghost and np.linalg.matrix_rank([line, scene.ghost], rtol=1e-9) == 1
    before = "The boundary has not moved." if still else "The faint line is the boundary as it was."
    back = button("Back to the task", scene=msgspec.to_builtins(lesson.start))
    return f'<p>The board shows it now{at}. {before}</p><div class="svm-row">{back}</div>'


def task_html(context: Context, lesson: Lesson, values: Mapping[str, float], solved: bool) -> str:
    task, options = lesson.task, context.options
    parts = [f"<p><b>Try.</b> {filled(task.text, values)}</p>"]
    if solved:
        parts.append(f'<p class="svm-solved"><b>Solved.</b> {filled(task.explanation, values)}</p>')
    elif options.hint:
        parts.append(f"<p><b>Hint.</b> {filled(task.hint, values)}</p>")
    buttons = [button("Hint", options={"hint": True})] * (not solved and not options.hint)
    buttons += [button("Reveal the optimum", options={"revealed": True})] * bool(
        context.scene.guess and not options.revealed
    )
    return "".join(parts) + f'<div class="svm-row">{"".join(buttons)}</div>'


def rescale(factor: float, context: Context) -> Frame:
    """The same points in other units."""
    scene = context.scene
    scaled = scene.with_points(Points(factor * scene.X, scene.labels, scene.axes, scene.classes))
    return Frame(scene=scaled.but(view=tuple(factor * edge for edge in scene.view)))
