"""The table of all points, below the board."""

from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from softsvm.core.errors import InputError
from softsvm.core.solution import Solution
from softsvm.data.points import Points
from softsvm.frames.text import CATEGORY_NAMES
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene
from softsvm.ui import messages, state

BLANK_ROWS = 6  # to type into, on an empty board


def table(scene: Scene, result: Fit) -> pd.DataFrame:
    columns: dict[str, object] = {
        "point": np.arange(1, len(scene.y) + 1),
        "x1": scene.X[:, 0],
        "x2": scene.X[:, 1],
        "class": [scene.classes[label > 0] for label in scene.y],
    }
    if isinstance(result, Solution):
        names = [CATEGORY_NAMES[category] for category in result.categories]
        columns |= {"y·f": result.margins, "ξ": result.slack, "α": result.alpha, "category": names}
    return pd.DataFrame(columns)


def coordinates(scene: Scene) -> dict[str, Any]:
    return {
        column: st.column_config.NumberColumn(name, format="plain")
        for column, name in zip(("x1", "x2"), scene.axes, strict=True)
    }


def show(page: str = "") -> None:
    if state.board_is_coming():
        return
    scene = state.scene()
    if st.toggle("Type or edit the points"):
        editor(scene)
        return
    figures = dict.fromkeys(("y·f", "ξ", "α"), st.column_config.NumberColumn(format="%.5g"))
    st.dataframe(
        table(scene, state.solved(page)),
        hide_index=True,
        column_config=coordinates(scene) | figures,
    )


def editor(scene: Scene) -> None:
    start = pd.DataFrame({"x1": scene.X[:, 0], "x2": scene.X[:, 1], "y": scene.labels})
    start = start.reindex(range(max(BLANK_ROWS, len(start) + 1)))
    label = st.column_config.NumberColumn("y: −1 or 1", format="%d")
    with st.form("points", border=False):
        typed = st.data_editor(
            start,
            num_rows="dynamic",
            hide_index=True,
            placeholder="",
            column_config=coordinates(scene) | {"y": label},
            # New points on the board start a new table, or old edits would land on other rows.
            key=f"editor {hash(scene.data)}",
        )
        if not st.form_submit_button("Put these points on the board", type="primary"):
            return
    try:
        state.offer(with_typed(scene, typed))
    except InputError as error:
        messages.warn(str(error))
    else:
        st.rerun()


def with_typed(scene: Scene, typed: pd.DataFrame) -> Scene:
    values = typed[["x1", "x2", "y"]].to_numpy(dtype=float, na_value=np.nan)
    blank = np.isnan(values[:, :2]).all(axis=1)
    usable = np.isfinite(values).all(axis=1) & (np.abs(values[:, 2]) == 1)
    for row in np.flatnonzero(~usable & ~blank)[:1]:
        raise InputError(f"Row {row + 1} needs two numbers, and a y of −1 or 1.")
    return scene.loaded(Points(values[usable, :2], values[usable, 2], scene.axes, scene.classes))
