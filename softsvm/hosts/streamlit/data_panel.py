"""The sidebar, where a new set of points comes from."""

import streamlit as st

from softsvm.core.errors import InputError
from softsvm.data.generators import SHAPES, generate
from softsvm.data.samples import SAMPLES, sample
from softsvm.hosts.streamlit import file_panel, messages, state
from softsvm.scene.scene import MOST_POINTS
from softsvm.words import _, translated


def show() -> None:
    sources = {_("Generate"): generated, _("Real data"): bundled, _("Your own"): file_panel.show}
    with st.sidebar:
        if state.board_is_coming():
            st.space()  # keeps the sidebar's button in place
            return
        source = st.segmented_control(
            _("Source of points"),
            list(sources),
            default=_("Generate"),
            required=True,
            label_visibility="collapsed",
            width="stretch",
        )
        try:
            sources[source or _("Generate")]()
        except InputError as error:
            messages.warn(str(error))


def generated() -> None:
    shape = st.selectbox(_("Shape"), list(SHAPES), index=1, format_func=translated)
    left, right = st.columns(2)
    size = left.number_input(_("Points"), 2, MOST_POINTS, 60, step=10)
    seed = right.number_input(_("Seed"), 0, 999_999, 0)
    noise = st.slider(_("Noise"), 0.0, 3.0, 1.0, 0.05)
    balance = st.slider(
        _("Share of +1"), 5, 95, round(100 * SHAPES[shape].balance), 5, format="%d%%"
    )
    flipped = st.slider(_("Flipped labels"), 0, 50, 0, format="%d%%")
    if st.button(_("Generate points"), type="primary", width="stretch"):
        points = generate(shape, size, noise, balance / 100, flipped / 100, seed)
        state.offer(state.scene().loaded(points))


def bundled() -> None:
    data = sample(st.selectbox(_("Data set"), list(SAMPLES), format_func=translated))
    across = st.selectbox(_("Across"), data.features, data.usual_features[0])
    up = st.selectbox(_("Up"), data.features, data.usual_features[1])
    positive = st.selectbox(_("Class +1"), data.classes, data.usual_classes[1])
    negative = st.selectbox(_("Class −1"), data.classes, data.usual_classes[0])
    if st.button(_("Load points"), type="primary", width="stretch"):
        state.offer(state.scene().loaded(data.points((across, up), (negative, positive))))
