"""The sidebar, where a new set of points comes from."""

import streamlit as st

from softsvm.core.errors import InputError
from softsvm.data.generators import SHAPES, generate
from softsvm.data.samples import SAMPLES, sample
from softsvm.scene.scene import MOST_POINTS
from softsvm.ui import file_panel, messages, state


def show() -> None:
    sources = {"Generate": generated, "Real data": bundled, "Your own": file_panel.show}
    with st.sidebar:
        if state.board_is_coming():
            st.space()  # keeps the sidebar's button in place
            return
        source = st.segmented_control(
            "Source of points",
            list(sources),
            default="Generate",
            required=True,
            label_visibility="collapsed",
            width="stretch",
        )
        try:
            sources[source or "Generate"]()
        except InputError as error:
            messages.warn(str(error))


def generated() -> None:
    shape = st.selectbox("Shape", list(SHAPES), index=1)
    left, right = st.columns(2)
    size = left.number_input("Points", 2, MOST_POINTS, 60, step=10)
    seed = right.number_input("Seed", 0, 999_999, 0)
    noise = st.slider("Noise", 0.0, 3.0, 1.0, 0.05)
    balance = st.slider("Share of +1", 5, 95, round(100 * SHAPES[shape].balance), 5, format="%d%%")
    flipped = st.slider("Flipped labels", 0, 50, 0, format="%d%%")
    if st.button("Generate points", type="primary", width="stretch"):
        points = generate(shape, size, noise, balance / 100, flipped / 100, seed)
        state.offer(state.scene().loaded(points))


def bundled() -> None:
    data = sample(st.selectbox("Data set", list(SAMPLES)))
    across = st.selectbox("Across", data.features, data.usual_features[0])
    up = st.selectbox("Up", data.features, data.usual_features[1])
    positive = st.selectbox("Class +1", data.classes, data.usual_classes[1])
    negative = st.selectbox("Class −1", data.classes, data.usual_classes[0])
    if st.button("Load points", type="primary", width="stretch"):
        state.offer(state.scene().loaded(data.points((across, up), (negative, positive))))
