import pytest

from framing import SCENES, frame, job, names, words
from softsvm import InputError
from softsvm.frames.pages import PAGES
from softsvm.lessons.measures import holds
from softsvm.lessons.shelf import BUILT_IN, lesson_called, lesson_files
from softsvm.scene.fit import fit
from softsvm.scene.guess import attempt

each_lesson = pytest.mark.parametrize("name", lesson_files())


@each_lesson
def test_the_task_starts_unsolved_and_its_example_solves_it(name):
    lesson = lesson_called(name)
    assert not frame("lessons", lesson.start, lesson=name, prediction=1).solved
    shown = frame("lessons", lesson.task.example.applied(lesson.start), lesson=name, prediction=1)
    assert shown.solved
    assert not set("{–") & set(shown.html["lesson"].split("Solved.")[1].split("<div")[0])


@each_lesson
def test_the_example_needs_only_the_lessons_controls(name):
    lesson = lesson_called(name)
    example, blank = lesson.task.example, type(lesson.task.example)()
    used = {
        field
        for field in example.__struct_fields__
        if getattr(example, field) != getattr(blank, field)
    }
    assert {{"scale": "units", "remove_marked": "remove"}.get(it, it) for it in used} <= set(
        lesson.controls
    )


@each_lesson
def test_the_stated_answer_and_no_other_is_what_the_solver_gives(name):
    lesson = lesson_called(name)
    values = lesson.values(lesson.start, lesson.start_fit)
    right = [
        number for number, it in enumerate(lesson.prediction.choices, 1) if holds(it.when, values)
    ]
    assert right == [lesson.prediction.answer]


@each_lesson
def test_nothing_is_told_or_allowed_before_the_prediction(name):
    lesson = lesson_called(name)
    shown = frame("lessons", lesson.start, lesson=name)
    assert shown.allowed == []
    assert "Try." not in shown.html["lesson"]
    assert ("boundary" in names(shown.figures["board"])) != lesson.prediction.hide_solution


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("\nC = 1\n", '\nC = "big"\n', "scene.C"),
        ("answer = 3", "answer = 4", "prediction.answer"),
        ('"scale = 10"', '"size = 10"', "task.goal"),
        ("{start.C} did", "{D} did", "task.explanation"),
        ("hint =", "tip =", "tip"),
        ("[task]", "[task", "line"),
    ],
)
def test_a_broken_file_is_named_with_its_field(old, new, field, tmp_path, monkeypatch):
    text = (BUILT_IN / "8-units.toml").read_text(encoding="utf-8")
    (tmp_path / "9-mine.toml").write_text(text.replace(old, new), encoding="utf-8")
    monkeypatch.setenv("SOFTSVM_LESSONS", str(tmp_path))
    with pytest.raises(InputError, match=rf"9-mine\.toml.*{field}"):
        lesson_called("mine")


def test_a_guess_is_judged_by_the_solvers_own_objective():
    scene = SCENES["vertical"]
    assert attempt(scene, (3, 4, 3, 0, 2)).objective == pytest.approx(fit(scene).primal)
    assert list(attempt(scene, (3, 4, 3, 0, 4)).slack) == [0.5] * 4
    assert list(attempt(scene, (3, 4, 3, 0, -2)).slack) == [2] * 4


@pytest.mark.parametrize("page", [page for page in PAGES if page != "lessons"])
def test_a_hidden_solution_is_hidden_on_every_page(page):
    scene = SCENES["ordinary"].but(hidden=True, question="<i>w</i>?", suspects=(1,))
    shown = frame(page, scene, focus=0)
    assert "boundary" not in names(shown.figures["board"])
    assert words(shown.html["question"]) == "<i>w</i>? Reveal the solution"
    assert "5.83" not in "".join(shown.html.values())
    assert not shown.job or not job(shown.job.name, scene).figures


@each_lesson
def test_acting_out_the_prediction_shows_its_answer_and_solves_nothing(name):
    lesson = lesson_called(name)
    scene, offer = (
        lesson.demonstration,
        frame("lessons", lesson.start, lesson=name, prediction=1, revealed=True),
    )
    assert ("See it" in offer.html["lesson"]) == (scene is not None)
    if scene is None:
        return
    shown = frame("lessons", scene, lesson=name, prediction=1)
    assert (shown.allowed, shown.solved) == ([], False)
    assert "pinned" in names(shown.figures["board"])
    assert scene.problem == lesson.prediction.change.applied(lesson.start).problem


def test_the_pinned_line_of_a_demonstration_is_rescaled_with_the_points():
    lesson = lesson_called("units")
    (*w, b), X = lesson.demonstration.ghost, lesson.demonstration.X
    assert X @ w + b == pytest.approx(lesson.start_fit.decision_function(lesson.start.X))


def test_the_optimum_is_not_acted_out_for_one_who_is_still_guessing():
    lesson, options = lesson_called("widest-street"), {"lesson": "widest-street", "prediction": 1}
    assert "See it" not in frame("lessons", lesson.start, **options).html["lesson"]
    assert "has not moved" in frame("lessons", lesson.demonstration, **options).html["lesson"]
