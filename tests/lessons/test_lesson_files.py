import pytest

from softsvm import InputError
from softsvm.lessons.loading import BUILT_IN, lesson_called, lesson_files
from softsvm.lessons.measures import holds

each_lesson = pytest.mark.parametrize("name", lesson_files())
UNITS = (BUILT_IN / "8-units.toml").read_text(encoding="utf-8")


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


def test_the_pinned_line_of_a_demonstration_is_rescaled_with_the_points():
    lesson = lesson_called("units")
    (*w, b), X = lesson.demonstration.ghost, lesson.demonstration.X
    assert X @ w + b == pytest.approx(lesson.start_fit.decision_function(lesson.start.X))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("\nC = 1\n", '\nC = "big"\n', ": Expected `float`, got `str` - at `scene.C`."),
        ("hint =", "tip =", ": Object contains unknown field `tip` - at `task`."),
        ("[task]", "[task", ": Expected ']' at the end of a table declaration (at line 23"),
        ("answer = 3", "answer = 4", " at `prediction.answer`. There are fewer choices."),
        ("\nC = 1\n", "\nmarked = 13\n", " at `scene.marked`. There are fewer points."),
        (
            '"units"]',
            '"move_marked"]',
            " at `scene.marked`. The control move_marked needs a marked",
        ),
        (
            '"scale = 10"',
            '"size = 10"',
            " at `task.goal`. There is no quantity 'size'; there are C,",
        ),
        ('"scale = 10"', '"scale = ten"', " at `task.goal`. There is no quantity 'ten';"),
        ('"scale = 10"', '"scale"', " at `task.goal`. 'scale' is not of the form 'slack > 1'."),
        ("{start.C} did", "{D} did", " at `task.explanation`. There is no quantity 'D';"),
        ("\nC = 1\n", "\nview = [1, 0, 0, 1]\n", " at `scene`. "),
    ],
)
def test_a_broken_file_is_named_with_its_field(old, new, fault, tmp_path, monkeypatch):
    (tmp_path / "9-mine.toml").write_text(UNITS.replace(old, new), encoding="utf-8")
    monkeypatch.setenv("SOFTSVM_LESSONS", str(tmp_path))
    with pytest.raises(InputError) as caught:
        lesson_called("mine")
    assert str(caught.value).startswith(f"The lesson file 9-mine.toml is broken{fault}")


def test_a_byte_order_mark_changes_nothing(tmp_path, monkeypatch):
    (tmp_path / "9-mine.toml").write_text(UNITS, encoding="utf-8-sig")
    monkeypatch.setenv("SOFTSVM_LESSONS", str(tmp_path))
    assert lesson_called("mine") == lesson_called("units")
