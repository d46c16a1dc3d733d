"""The table of all points, below the board."""

import numpy as np
import pandas as pd
import streamlit as st

from softsvm.core.solution import Solution
from softsvm.frames.text import CATEGORY_NAMES
from softsvm.scene.fit import Fit, fit
from softsvm.scene.scene import Scene
from softsvm.ui import state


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


def show() -> None:
    scene = state.scene()
    figures = st.column_config.NumberColumn(format="%.5g")
    st.dataframe(
        table(scene, fit(scene)),
        hide_index=True,
        column_config={
            "x1": st.column_config.NumberColumn(scene.axes[0], format="plain"),
            "x2": st.column_config.NumberColumn(scene.axes[1], format="plain"),
            **dict.fromkeys(("y·f", "ξ", "α"), figures),
        },
    )
