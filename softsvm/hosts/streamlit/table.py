"""A page's table, below the board, and typing the points into it."""

from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from softsvm.board.markup import tag
from softsvm.board.page import Page
from softsvm.board.table import Column, Table
from softsvm.core.errors import InputError
from softsvm.hosts.streamlit import messages, state
from softsvm.scene.scene import Scene
from softsvm.sources.typed import BLANK_ROWS, typed_class, typed_points
from softsvm.words import _


def show(page: Page[Any]) -> None:
    if page.table is None or state.board_is_coming():
        return
    scene = state.scene()
    table = page.table(scene, state.solved(page.kernel_of(scene)))
    if table is None:
        return
    if table.editable and st.toggle(_("Type or edit the points")):
        editor(scene)
    else:
        view(table)


def view(table: Table) -> None:
    if table.caption:
        st.html(tag("p", table.caption))
    # By position, because a user's name for a feature can equal another column's.
    columns = {str(number): column for number, column in enumerate(table.columns)}
    st.dataframe(
        pd.DataFrame({key: column.values for key, column in columns.items()}),
        hide_index=True,
        column_config={key: configuration(column) for key, column in columns.items()},
    )


def configuration(column: Column) -> Any:
    if not all(isinstance(value, float) for value in column.values):
        return column.title
    shape = f"%.{column.figures}g" if column.figures else "plain"
    return st.column_config.NumberColumn(column.title, format=shape)


def coordinates(scene: Scene) -> dict[str, Any]:
    return {
        column: st.column_config.NumberColumn(name, format="plain")
        for column, name in zip(("x1", "x2"), scene.axes, strict=True)
    }


def editor(scene: Scene) -> None:
    labels = pd.Series(map(str, scene.y), dtype="string")
    start = pd.DataFrame({"x1": scene.X[:, 0], "x2": scene.X[:, 1], "y": labels})
    start = start.reindex(range(max(BLANK_ROWS, len(start) + 1)))
    label = st.column_config.TextColumn(_("y: −1 or 1"))  # a column of numbers reads "+" as 0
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
        if not st.form_submit_button(_("Put these points on the board"), type="primary"):
            return
    try:
        state.offer(with_typed(scene, typed))
    except InputError as error:
        messages.warn(str(error))
    else:
        st.rerun()


def with_typed(scene: Scene, typed: pd.DataFrame) -> Scene:
    places = typed[["x1", "x2"]].to_numpy(dtype=float, na_value=np.nan)
    values = np.column_stack([places, [typed_class(text) for text in typed["y"]]])
    return scene.retyped(typed_points(values, scene.axes, scene.classes))
