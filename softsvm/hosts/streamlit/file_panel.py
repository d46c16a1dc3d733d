"""Upload or paste: a preview with pickers where the file leaves a choice, and what was used."""

from concurrent.futures import BrokenExecutor
from hashlib import sha256

import pandas as pd
import streamlit as st

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints, Points
from softsvm.data.reading.choosing import choose
from softsvm.data.reading.classes import first_is_positive
from softsvm.data.reading.exported import is_our_export
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.reader import read_table
from softsvm.data.reading.roles import feature_columns, label_columns, likely_label
from softsvm.data.reading.table import Table
from softsvm.hosts.server import pool
from softsvm.hosts.streamlit import messages, state
from softsvm.scene.link import from_file, is_scene_file
from softsvm.scene.scene import MOST_POINTS
from softsvm.words import _, counted, later, translated

SMALL_TEXT = 50_000  # bytes
MOST_NAMED = 12  # of the columns that were ignored
PREVIEW = 5, 40  # rows and columns
QUESTIONS = {
    "sheet": later("Several sheets hold a table. Which one?"),
    "decimal": later("The numbers can be read in two ways. Which is the decimal mark?"),
}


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
        messages.tell(
            counted(
                "Opened a scene of {count} point.",
                "Opened a scene of {count} points.",
                len(scene.y),
            )
        )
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
        answer = st.selectbox(
            translated(QUESTIONS[found.argument]),
            found.choices,
            None,
            key=f"{found.argument} {name}",
        )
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
    usual = state.kept("usual reading", (name, id(table)), lambda: usual_reading(table))
    plain = isinstance(usual, FilePoints) and len(usual.y) <= MOST_POINTS
    above = st.container()
    with st.expander(_("Preview, columns and classes"), expanded=not plain):
        rows, columns = PREVIEW
        st.dataframe(
            pd.DataFrame({it.name: it.cells[:rows] for it in table.columns[:columns]}),
            hide_index=True,
        )
        if isinstance(usual, FilePoints) and is_our_export(table):
            picked = usual
        else:
            picked = picked_points(table, name, usual)
    swapped = st.toggle(_("Swap the two classes"), key=f"swap {name}")
    points = picked.swapped() if swapped else picked
    with above:
        messages.tell(account(picked, points))
    changed = state.is_new("picks", (name, points.features, picked.label, points.classes))
    if len(points.y) > MOST_POINTS:
        messages.warn(
            _(
                "The board holds {most:,} points. Take a sample that keeps each class's share.",
                most=MOST_POINTS,
            )
        )
        size = st.number_input(_("Points in the sample"), 2, MOST_POINTS, 1_000, step=100)
        points = points.sampled(size, st.number_input(_("Seed of the sample"), 0, 999_999, 0))
        plain = False
    loaded = state.scene().loaded(points)
    if (plain and (changed or fresh)) or (
        loaded.data != state.scene().data
        and st.button(_("Put these points on the board"), type="primary", width="stretch")
    ):
        state.offer(loaded)


def usual_reading(table: Table) -> FilePoints | InputError:
    try:
        return choose(table)
    except InputError as error:
        return error


def picked_points(table: Table, name: str, usual: FilePoints | InputError) -> FilePoints:
    labels = state.kept("labels", (name, id(table)), lambda: label_columns(table))
    likely = likely_label(table, labels)
    if isinstance(usual, InputError) and (
        likely not in labels or len(feature_columns(table, likely)) < 2
    ):
        raise usual
    by_name = {column.name: column for column in labels}
    label = st.selectbox(
        _("Label"),
        by_name,
        list(labels).index(likely) if likely in labels else 0,
        key=f"label {name}",
    )
    features = [column.name for column in feature_columns(table, by_name[label])]
    # An id can still be chosen, in case it was none.
    features += [
        it.name for it in table.columns if it.is_numeric and it.name not in (*features, label)
    ]
    if len(features) < 2:
        raise InputError(
            _("With {label!r} as the label, fewer than two numeric columns are left.", label=label)
        )
    classes = labels[by_name[label]]
    positive = 0 if len(classes.keys) == 2 and first_is_positive(*classes.keys) else 1

    def pick(title: str, options: list[str], index: int) -> str:
        return st.selectbox(title, options, index, key=f"{title} {name} {label}")

    axes = pick(_("Across"), features, 0), pick(_("Up"), features, 1)
    pair = classes.names[1 - positive], classes.names[positive]
    if len(classes.names) > 2:
        pair = pick(_("Class −1"), classes.names, 0), pick(_("Class +1"), classes.names, 1)
    return state.kept(
        "picked", (name, id(table), axes, label, pair), lambda: choose(table, axes, label, pair)
    )


def account(read: FilePoints, points: Points) -> str:
    (across, up), (negative, positive) = points.features, points.classes
    lines = [
        counted(
            "{count} point: {across} across, {up} up.",
            "{count} points: {across} across, {up} up.",
            len(points.y),
            across=across,
            up=up,
        ),
        _(
            "Label: {label}. Class +1 is {positive}, and −1 is {negative}.",
            label=read.label,
            positive=positive,
            negative=negative,
        ),
    ]
    if read.ignored:
        named = (
            [*read.ignored[:MOST_NAMED], "…"] if len(read.ignored) > MOST_NAMED else read.ignored
        )
        lines.append(_("Ignored: {columns}.", columns=", ".join(named)))
    if read.dropped:
        lines.append(_("Rows left out for an empty cell: {count:,}.", count=read.dropped))
    return "\n".join([*lines, *read.notes])
