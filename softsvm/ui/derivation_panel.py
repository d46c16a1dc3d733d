"""The Streamlit side of the derivation page: the step's algebra, and the KKT table."""

import numpy as np
import pandas as pd
import streamlit as st

from softsvm.core.certificate import KKT
from softsvm.core.solution import Solution
from softsvm.figures.palette import LIGHT
from softsvm.frames.text import num
from softsvm.scene.identities import kkt_residuals, terms_of
from softsvm.ui import state
from softsvm.ui.derivation_text import STEPS, display


def show_step() -> int:
    """Returns the chosen step's number."""
    numbers = range(1, len(STEPS) + 1)
    chosen = st.pills(
        "Step",
        numbers,
        default=1,
        required=True,
        wrap=True,
        format_func=lambda number: f"{number} {STEPS[number - 1].title}",
        label_visibility="collapsed",
    )
    step = STEPS[(chosen or 1) - 1]
    st.markdown(step.before)
    for column, title, lines in zip(
        st.columns(2), ("Hard", "Soft"), (step.hard, step.soft), strict=True
    ):
        column.markdown(f"**{title} margin**")
        # page.css turns this colour into the dark theme's.
        column.latex(display(lines, LIGHT.slack), width="content")
    st.markdown(step.after)
    return chosen or 1


def show_kkt_table() -> None:
    if state.board_is_coming() or not isinstance(solution := state.solved(), Solution):
        return
    terms = terms_of(solution)
    residuals = kkt_residuals(terms)
    values = {"y·f": solution.margins, "ξ": terms.xi, "α": terms.alpha, "β": terms.beta}
    missed = np.hypot(*terms.w - terms.pulls.sum(axis=0))
    holds = np.max(list(residuals.values()), axis=0) <= KKT
    st.markdown(
        "**The KKT conditions, point by point.** Each condition's column is its residual; products are "
        f"relative to the largest α. Over all points, ‖w − Σαyx‖ = {num(missed, 1)} "
        f"and Σαy = {num(float(terms.alpha @ terms.y), 1)}."
    )
    st.dataframe(
        pd.DataFrame(
            {"point": np.arange(1, len(holds) + 1), **values, **residuals, "all hold": holds}
        ),
        hide_index=True,
        column_config=dict.fromkeys(values, st.column_config.NumberColumn(format="%.5g"))
        | dict.fromkeys(residuals, st.column_config.NumberColumn(format="%.1g")),
    )
