"""Every page has a picture for every kind of scene."""

import plotly.graph_objects as go
import pytest

from framing import SCENES, frame, words
from softsvm.frames.pages import PAGES
from softsvm.frames.protocol import encode

VARIANTS = {
    "lessons": [{"lesson": "outliers", "prediction": choice} for choice in (None, 1)],
    "derivation": [{"derivation_step": step} for step in range(1, 9)],
    "smo": [{"smo_step": step} for step in (0, 1, 999)],
}


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("page", PAGES)
def test_the_frame_is_valid_plotly_and_its_text_has_no_nan(page, scene):
    for options in VARIANTS.get(page, [{}]):
        shown = frame(page, SCENES[scene], focus=0, **options)
        assert encode(shown)
        assert "nan" not in words(" ".join(shown.html.values())).split()
        if scene == "ordinary":
            assert all(
                len(go.Figure(figure).data) == len(figure["data"])
                for figure in shown.figures.values()
            )
