"""What the Data panel and the table ask of Python, answered natively."""

import json
import re
import sys

import msgspec
import pytest

from files import CLEAN, SAME, X, Y, as_bytes
from softsvm import InputError, solve
from softsvm.board.protocol import encode
from softsvm.data.generators import generate
from softsvm.data.samples import sample
from softsvm.hosts.static.data import samples
from softsvm.hosts.static.data.calls import CALLS
from softsvm.hosts.static.data.panel import baked_files
from softsvm.scene.link import to_file
from softsvm.scene.scene import Scene, starting_scene

FULL_APP = {"xlsx": "xlsx", "mat": "MATLAB", "libsvm": "LIBSVM", "arff": "ARFF"}
KINDS = "p,<q>,r,kind\n" + "".join(f"{k}.5,{k % 4}.2,{k}.7,{'uvw'[k % 3]}\n" for k in range(9))


def call(name, arguments, data=b""):
    return json.loads(encode(CALLS[name](json.loads(encode(arguments)), as_bytes(data))))


def edited(scene, changes):
    return msgspec.convert(msgspec.to_builtins(scene) | changes, Scene)


def test_the_changes_load_the_points_and_leave_the_rest_of_the_scene():
    scene = starting_scene().but(C=7.0, suspects=(1,), ghost=(1, 2, 3), axes=("a", "b"))
    answers = {"shape": "XOR", "size": 30, "seed": 2, "noise": 1, "share": 50, "flipped": 0}
    assert edited(scene, call("generate", answers)) == scene.loaded(generate("XOR", 30, seed=2))


def test_a_baked_sample_gives_the_points_of_scikit_learn(tmp_path, monkeypatch):
    for path, content in baked_files().items():
        (tmp_path / path).parent.mkdir(parents=True)
        (tmp_path / path).write_bytes(content)
    monkeypatch.setattr(samples, "files", lambda package: tmp_path)
    picks = {"across": "ash", "up": "hue", "negative": "class_2", "positive": "class_0"}
    points, scene = sample("Wine").points(("ash", "hue"), ("class_2", "class_0")), starting_scene()
    assert edited(scene, call("sample", {"sample": "Wine", **picks})) == scene.loaded(points)


def test_a_plain_file_goes_to_the_board_at_once_and_can_be_swapped():
    reply = call("file", {}, CLEAN)
    assert (reply["atOnce"], reply["changes"]["y"]) == (True, Y)
    assert reply["changes"]["x1"] == [x for x, _ in X]
    assert "5 points: a across, b up." in reply["html"]
    assert call("file", {"swap": "on"}, CLEAN)["changes"]["y"] == [-y for y in Y]


def test_a_file_with_choices_waits_and_keeps_its_names_as_text():
    reply = call("file", {"label": "kind", "positive kind": "w"}, KINDS)
    assert (reply["atOnce"], reply["changes"]["classes"]) == (False, ["u", "w"])
    assert re.findall(r"selected>(.*?)<", reply["html"]) == ["kind", "p", "&lt;q&gt;", "u", "w"]
    assert "<q>" not in reply["html"]


def test_picks_that_give_no_points_keep_their_pickers():
    reply = call("file", {"up c": "a"}, CLEAN)
    assert reply["changes"] is None
    assert "different" in reply["fault"]
    assert re.findall(r"selected>(.*?)<", reply["html"]) == ["c", "a", "a"]


def test_an_unclear_decimal_mark_is_asked_for():
    text = "a\tb\tc\n1,250\t2,500\tno\n3,125\t4,750\tyes\n"
    reply = call("file", {}, text)
    assert reply["changes"] is None
    assert "Which is the decimal mark?" in reply["html"]
    assert call("file", {"decimal": ","}, text)["changes"]["x1"] == [1.25, 3.125]
    assert call("file", {"decimal": "."}, text)["changes"]["x1"] == [1250, 3125]


def test_an_unclear_label_is_asked_for_with_nothing_chosen():
    text = "p,sex,ringed,q\n1.5,f,no,2.5\n2.5,m,no,3.5\n3.5,f,yes,1.5\n4.5,m,yes,0.5\n"
    reply = call("file", {}, text)
    assert (reply["changes"], re.findall(r"selected>(.*?)<", reply["html"])) == (None, [])
    assert "The candidates are: sex, ringed." in reply["html"]
    assert call("file", {"label": "ringed"}, text)["changes"]["y"] == [-1, -1, 1, 1]


def test_a_chosen_encoding_overrules_the_guess_and_a_wrong_one_can_be_changed():
    data = "рост,вес,y\n1.5,2.5,0\n3.5,4.5,1\n".encode("cp1251")
    assert call("file", {"encoding": "Windows-1251"}, data)["changes"]["axes"] == ["рост", "вес"]
    reply = call("file", {"encoding": "UTF-8"}, data)
    assert re.findall(r"selected>(.*?)<", reply["html"])[0] == "UTF-8"
    assert "Encoding" not in call("file", {"pasted": True}, data.decode("cp1251"))["html"]


def test_too_many_points_are_offered_as_a_sample():
    text = "".join(f"{k}.5,{k % 97}.25,{int(k % 4 == 0)}\n" for k in range(5100))
    reply = call("file", {"size": 200}, text)
    labels = reply["changes"]["y"]
    assert (reply["atOnce"], len(labels), labels.count(1)) == (False, 200, 50)
    fault = call("file", {"size": None}, text)["fault"]
    assert fault == "Points in the sample needs a whole number from 2 to 5,000."


def test_a_scene_file_replaces_the_whole_scene():
    saved = starting_scene().but(C=3.0)
    reply = call("file", {}, to_file(saved))
    assert edited(saved.but(C=9.0, hard=True, question="Why?"), reply["changes"]) == saved


@pytest.mark.parametrize(("kind", "name"), FULL_APP.items())
def test_without_its_library_a_format_is_left_to_the_full_app(kind, name, monkeypatch):
    for module in ("workbook", "arrays", "libsvm", "weka"):
        monkeypatch.delitem(sys.modules, f"softsvm.data.reading.libraries.{module}", raising=False)
    for library in ("python_calamine", "scipy", "scipy.io", "sklearn.datasets", "arff"):
        monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(InputError, match=f"Only the full app reads {name} files"):
        call("file", {}, SAME[kind])


def test_typed_points_keep_the_names_and_the_suspects_of_the_scene():
    scene = {"x1": [0, 1], "x2": [0, 2], "y": [-1, 1], "axes": ["a", "b"], "suspects": [1]}
    changes = call("typed", {"rows": [[None, None, ""], [1, 2, "+"]], "scene": scene})
    assert changes["suspects"] == [0]
    assert [changes[key] for key in ("x1", "x2", "y", "axes")] == [[1], [2], [1], ["a", "b"]]


def test_the_table_holds_the_solution_unless_it_is_hidden():
    def columns(scene):
        table = call("table", {"page": "playground", "scene": scene})
        return {column["title"]: column["values"] for column in table["columns"]}

    scene = starting_scene()
    assert columns(scene)["α"] == pytest.approx(solve(scene.X, scene.labels, scene.C).alpha)
    assert list(columns(scene.but(hidden=True))) == ["point", "x₁", "x₂", "class"]


@pytest.mark.parametrize("page", ["smo", "derivation"])
def test_a_page_may_have_no_table_for_a_scene(page):
    assert call("table", {"page": page, "scene": starting_scene().but(hidden=True)}) is None
