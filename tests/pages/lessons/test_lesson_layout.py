import re

from softsvm.board.layout import Sandbox
from softsvm.lessons.loading import lesson_called
from softsvm.pages.lessons.layout import layout


def test_the_address_chooses_the_lesson_and_saved_progress_keeps_its_version():
    shown = layout({"lesson": "units"})
    assert (shown.query, shown.notice) == ({"lesson": "units"}, "")
    assert shown.sandbox == Sandbox("units", lesson_called("units").start, "cc3a613e736a")
    assert re.findall(r'data-lesson="([\w-]+)"[^>]*aria-pressed="true"', shown.tools) == ["units"]


def test_a_lesson_has_only_its_own_controls():
    shown = layout({"lesson": "units"})
    assert set(re.findall(r'data-(?:bind|command)="(.*?)"', shown.under)) == {
        "scene.C",
        "times_ten",
        "by_ten",
    }
    assert re.findall(r'data-action="(.*?)"', shown.tools) == ["undo", "redo", "restart"]
    assert shown.hint == "Drag C, or type a value."


def test_every_lesson_but_the_last_leads_to_the_next():
    onward = re.compile(r'data-lesson="([\w-]+)" data-onward')
    assert onward.findall(layout({}).tools) == ["break-the-hard-margin"]
    assert onward.findall(layout({"lesson": "units"}).tools) == []


def test_a_broken_file_and_an_unknown_name_are_told_above_the_first_lesson(tmp_path, monkeypatch):
    (tmp_path / "mine.toml").write_text("", encoding="utf-8")
    monkeypatch.setenv("SOFTSVM_LESSONS", str(tmp_path))
    shown = layout({"lesson": "nope"})
    assert shown.query == {"lesson": "widest-street"}
    assert shown.notice == (
        "The lesson file mine.toml is broken: Object missing required field `title`. "
        "There is no lesson called 'nope'."
    )
