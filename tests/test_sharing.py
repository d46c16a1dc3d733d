"""Links, scene files and downloads."""

import csv
import io
import runpy
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from framing import SCENES, frame, scene_of
from softsvm import InputError, read_points
from softsvm.scene.fit import fit
from softsvm.scene.link import from_file, from_token, to_file, to_token

AWKWARD = ["<b>x</b>", "$x$", "=1+1", 'it\'s "so"\\', "a;b,c", "#1", "'=x", "@x", "y", "密度"]


def downloaded(name, scene):
    return frame(name, scene, "command", page="playground").download.text


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_survives_its_link_and_its_file(name):
    scene = SCENES[name].but(
        x1=tuple(x / 3 for x in SCENES[name].x1), axes=("é", "<b>"), layers=("w",)
    )
    assert from_token(to_token(scene)) == scene
    assert from_file(to_file(scene).encode()) == scene


@pytest.mark.parametrize(
    ("token", "cause"),
    [
        (to_token(SCENES["ordinary"])[:-9], "cut short"),
        ("hello", "damaged"),
        ("2.abc", "newer"),
        ("tab", "scene file"),
    ],
)
def test_a_bad_link_gets_a_clear_message(token, cause):
    with pytest.raises(InputError, match=cause):
        from_token(token)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"softsvm":1', '"softsvm":2', "newer"),
        ('"C":1.0', '"C":-1', r"\$\.C"),
        ('"y":[-1,', '"y":[', "equally long"),
    ],
)
def test_a_bad_scene_file_gets_a_clear_message(old, new, cause):
    with pytest.raises(InputError, match=cause):
        from_file(to_file(SCENES["ordinary"]).replace(old, new).encode())


def test_a_long_scene_has_no_link():
    X = np.random.default_rng(0).normal(size=(600, 2))
    assert frame("playground", scene_of(X, np.sign(X[:, 0]))).link == ""


@pytest.mark.parametrize("name", [name for name in SCENES if SCENES[name].y])
def test_the_csv_reads_back_as_the_same_points(name):
    scene = SCENES[name].but(x1=tuple(x / 3 for x in SCENES[name].x1))
    points = read_points(downloaded("csv", scene))
    assert_array_equal(points.X, scene.X)
    assert_array_equal(points.y, scene.y)


def test_the_csv_holds_the_results():
    rows = list(csv.DictReader(io.StringIO(downloaded("csv", SCENES["ordinary"]))))
    solution = fit(SCENES["ordinary"])
    for column, values in (("y·f", solution.margins), ("ξ", solution.slack), ("α", solution.alpha)):
        assert [float(row[column]) for row in rows] == list(values)
    assert [row["category"] for row in rows] == list(solution.categories)


@pytest.mark.parametrize("name", AWKWARD)
def test_names_stay_text_in_the_csv_the_script_and_the_page(name, tmp_path):
    scene = SCENES["ordinary"].but(axes=(name, "up"), classes=("zzz", name))
    text = downloaded("csv", scene)
    cells = [cell for row in csv.reader(io.StringIO(text[1:])) for cell in row]
    assert not any(cell.startswith(("=", "@")) for cell in cells)
    points = read_points(text)
    assert (points.features, points.classes) == (scene.axes, scene.classes)
    assert_array_equal(points.y, scene.y)

    (tmp_path / "fit.py").write_text(downloaded("script", scene))
    assert runpy.run_path(tmp_path / "fit.py")["features"] == [name, "up"]

    shown = frame("playground", scene, focus=29)
    assert "<b>x" not in "".join(shown.html.values())
    assert not set("<$") & set(shown.figures["board"]["layout"]["xaxis"]["title"]["text"])


@pytest.mark.parametrize("name", ["ordinary", "hard", "interval"])
def test_the_script_reproduces_the_fit(name, tmp_path):
    (tmp_path / "fit.py").write_text(downloaded("script", SCENES[name]))
    model, solution = runpy.run_path(tmp_path / "fit.py")["model"], fit(SCENES[name])
    assert_allclose([*model.coef_[0], *model.intercept_], [*solution.w, solution.b], atol=1e-5)


def test_standardising_makes_equal_axes_possible():
    assert not SCENES["unscaled"].equal_axes
    assert "right angles" in frame("playground", SCENES["unscaled"]).html["axes"]
    scene = frame("standardise", SCENES["unscaled"], "command").scene
    assert scene.equal_axes
    assert_allclose([scene.X.mean(axis=0), scene.X.std(axis=0)], [[0, 0], [1, 1]], atol=1e-12)


def test_the_link_and_the_file_of_format_1_still_open_whole():
    """Never regenerate these fixtures: they stand for what users have saved."""
    written = {
        "x1": (0.1, 1 / 3, 4), "x2": (-2.5, 1e6, 3), "y": (-1, 1, 1), "C": 2.5, "hard": True,
        "view": (-1, 5, -3, 2e6), "equal_axes": False, "layers": ("slack", "w"),
        "axes": ("密度", "<b>"), "classes": ("no", "yes"),
        "kernel": "polynomial", "gamma": 0.5, "degree": 3, "coef0": 2,
        "suspects": (2, 0), "ghost": (1, 2, 3), "guess": (0, 0, 1, 1, -0.5),
        "question": "Why?", "hidden": True,
    }  # fmt: skip
    fixtures = Path(__file__).parent / "fixtures"
    token = (fixtures / "format-1.link").read_text().partition("?s=")[2]
    for scene in (from_token(token), from_file((fixtures / "format-1.softsvm.json").read_bytes())):
        assert {field: getattr(scene, field) for field in written} == written
