"""The questions of `softsvm.sources` as Streamlit's widgets. Each gives its present answer."""

import streamlit as st

from softsvm.sources.questions import Number, Pick
from softsvm.words import _, translated


def choice(pick: Pick, file: str | None = None) -> str:
    """Empty until it is answered. Another `file` starts with no answers."""
    key = f"{pick.key} {file}" if file else None
    title, prompt = translated(pick.title), _("Choose one")
    return st.selectbox(title, pick.choices, pick.usual, key=key, placeholder=prompt) or ""


def named_choice(pick: Pick) -> str:
    """Among names of our own, which are translated."""
    title = translated(pick.title)
    return st.selectbox(title, pick.choices, pick.usual or 0, format_func=translated)


def box(number: Number) -> float:
    title = translated(number.title)
    return st.number_input(title, number.least, number.most, number.usual, number.step)


def slider(number: Number) -> float:
    title, shape = translated(number.title), "%d%%" if number.percent else None
    return st.slider(title, number.least, number.most, number.usual, number.step, format=shape)
