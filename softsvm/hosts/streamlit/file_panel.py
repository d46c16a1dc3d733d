"""Upload or paste: a preview with pickers where the file leaves a choice, and what was used."""

from concurrent.futures import BrokenExecutor
from hashlib import sha256

import pandas as pd
import streamlit as st

from softsvm.core.errors import InputError
from softsvm.data.reading.choosing import choose
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.reader import read_table
from softsvm.data.reading.table import Table
from softsvm.hosts.server import pool
from softsvm.hosts.streamlit import messages, state, widgets
from softsvm.scene.link import from_file, is_scene_file
from softsvm.scene.scene import MOST_POINTS
from softsvm.sources.accounts import account, scene_account, too_many
from softsvm.sources.files import (
    SAMPLE_SEED,
    SAMPLE_SIZE,
    ask_for_columns,
    preview,
    question_of,
    survey_of,
)
from softsvm.words import _

SMALL_TEXT = 50_000  # bytes


def show() -> None:
    upload = st.file_uploader(_("CSV, text, xlsx, .mat, LIBSVM, ARFF or a scene file"))
    if upload:
        data, name = upload.getvalue(), upload.file_id
    else:
        with st.form("paste", border=False):
            data = st.text_area(_("Or paste a table"), placeholder=_("x1, x2, label")).encode(
                errors="replace"
            )
            st.form_submit_button(_("Read the table"), width="stretch")
        name = sha256(data).hexdigest()
    # Only a new file goes to the board by itself: a rerun must not undo the edits made since.
    fresh = state.is_new("file", name)
    if is_scene_file(data):
        scene = from_file(data)
        if fresh:
            state.offer(scene)
        messages.tell(scene_account(scene))
    elif (upload or data.strip()) and (table := table_of(data, name)):
        offer_points(table, name, fresh)


def table_of(data: bytes, name: str) -> Table | None:
    """None while a question about the file is open."""
    answers: dict[str, str] = {}
    while True:
        found = state.kept(
            f"table {len(answers)}", (name, dict(answers)), lambda: read_apart(data, answers)
        )
        if isinstance(found, Table):
            return found
        if not isinstance(found, ChoiceError):
            raise found
        answer = widgets.open_choice(question_of(found), name)
        if answer is None:
            return None
        answers[found.argument] = answer


def read_apart(data: bytes, answers: dict[str, str]) -> Table | InputError:
    """In a worker, if the file is large enough to stall others, or binary and could crash us."""
    arguments = data, answers.get("decimal"), answers.get("sheet")
    try:
        if len(data) < SMALL_TEXT and b"\0" not in data:
            return read_table(*arguments)
        with st.spinner(_("Reading the file")):
            return pool.in_process(read_table, *arguments).result()
    except InputError as error:
        return error
    except BrokenExecutor:
        return InputError(_("This file is damaged: its reader could not go on."))


def offer_points(table: Table, name: str, fresh: bool) -> None:
    """A plain file goes straight to the board, and follows its pickers. Others wait for a button."""
    survey = state.kept("survey", (name, id(table)), lambda: survey_of(table))
    plain = survey.is_plain
    above = st.container()
    with st.expander(_("Preview, columns and classes"), expanded=not plain):
        st.dataframe(pd.DataFrame(preview(table)), hide_index=True)
        columns = ask_for_columns(survey, lambda pick: widgets.choice(pick, name))
        picked = state.kept("picked", (name, id(table), columns), lambda: choose(table, *columns))
    swapped = st.toggle(_("Swap the two classes"), key=f"swap {name}")
    points = picked.swapped() if swapped else picked
    with above:
        messages.tell(account(picked, points))
    changed = state.is_new("picks", (name, points.features, picked.label, points.classes))
    if len(points.y) > MOST_POINTS:
        messages.warn(too_many())
        points = points.sampled(int(widgets.box(SAMPLE_SIZE)), int(widgets.box(SAMPLE_SEED)))
        plain = False
    loaded = state.scene().loaded(points)
    if (plain and (changed or fresh)) or (
        loaded.data != state.scene().data
        and st.button(_("Put these points on the board"), type="primary", width="stretch")
    ):
        state.offer(loaded)
