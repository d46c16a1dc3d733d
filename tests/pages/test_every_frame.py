"""Every page has a picture for every kind of scene."""

import json

import plotly.graph_objects as go
import pytest

from framing import SCENES, frame, variants, words
from softsvm.board.protocol import encode
from softsvm.pages import PAGES


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("page", PAGES)
def test_the_frame_is_valid_plotly_and_its_text_has_no_nan(page, scene):
    for options in variants(page):
        shown = frame(page, SCENES[scene], focus=0, **options)
        assert json.loads(encode(shown))["html"] == shown.html
        assert "nan" not in words(" ".join(shown.html.values())).split()
        if scene == "ordinary":
            assert all(
                len(go.Figure(figure).data) == len(figure["data"])
                for figure in shown.figures.values()
            )
