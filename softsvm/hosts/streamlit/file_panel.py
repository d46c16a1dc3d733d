"""Upload or paste: a preview with pickers where the file leaves a choice, and what was used."""

from collections.abc import Callable
from hashlib import sha256
from typing import TypeVar

import pandas as pd
import streamlit as st

from softsvm.core.errors import InputError
from softsvm.data.points import Points
from softsvm.hosts.server import readers
from softsvm.hosts.server.files import Surveyed, chosen, surveyed
from softsvm.hosts.streamlit import messages, state, widgets
from softsvm.scene.fields import MOST_POINTS
from softsvm.scene.link import from_file, is_scene_file
from softsvm.sources.accounts import account, apart, label_question, scene_account, too_many
from softsvm.sources.files import SAMPLE_SEED, SAMPLE_SIZE, ask_for_columns
from softsvm.sources.following import forms_of, with_classes_of
from softsvm.sources.opening import Manner, opened
from softsvm.sources.second_file import AS_TEST, PUT_AS_TEST, with_file_as_test
from softsvm.words import _, translated

T = TypeVar("T")


def show() -> None:
    as_test = st.toggle(translated(AS_TEST))
    upload = st.file_uploader(
        _("CSV, text, .xlsx, .xls, .ods, .mat, .npy, .npz, LIBSVM, ARFF or a scene file")
    )
    if upload:
        st.empty()  # clears the form at once, however long the reading takes
        data, name = upload.getvalue(), upload.file_id
    else:
        with st.form("paste", border=False):
            data = st.text_area(_("Or paste a table"), placeholder=_("x1, x2, label")).encode(
                errors="replace"
            )
            st.form_submit_button(_("Read the table"), width="stretch")
        name = sha256(data).hexdigest()
    try:
        if is_scene_file(data):
            offer_scene(data, name, as_test)
        elif upload or data.strip():
            offer_table(data, name, pasted=not upload, as_test=as_test)
        else:
            state.is_new("offered", None)
            readers.get_ready()
    except readers.BusyError as error:
        messages.warn(str(error))
        st.button(_("Try again"), width="stretch")


def read_apart(
    name: str, key: object, work: Callable[..., T], *arguments: object
) -> T | InputError:
    """A refusal is kept like a result, or every rerun would read the bad file again."""

    def outcome() -> T | InputError:
        try:
            return readers.apart(work, *arguments)
        except readers.BusyError:
            raise
        except InputError as error:
            return error

    with st.spinner(_("Reading the file")):
        return state.kept(name, key, outcome)


def offer_scene(data: bytes, name: str, as_test: bool) -> None:
    scene = read_apart("scene", name, from_file, data)
    if isinstance(scene, InputError):
        raise scene
    if as_test:
        state.is_new("offered", name)
        put_as_test(scene.points)
        return
    # Only a new file goes to the board by itself: a rerun must not undo the edits made since.
    if state.is_new("offered", name):
        state.offer(scene)
    if state.scene().point_data not in forms_of(scene):
        messages.tell(apart())
    messages.tell(scene_account(scene))


def offer_table(data: bytes, name: str, pasted: bool, as_test: bool) -> None:
    tried: list[Manner] = []

    def read(manner: Manner) -> Surveyed | InputError:
        tried.append(manner)
        return read_apart(f"table {len(tried)}", (name, manner), surveyed, data, manner)

    if found := opened(data, read, lambda pick: widgets.choice(pick, name), pasted=pasted):
        offer_points(found, f"{name} {tried[-1]}", as_test)


def offer_points(found: Surveyed, name: str, as_test: bool) -> None:
    """A plain file goes straight to the board, and follows its pickers. Others wait for a button."""
    survey, plain = found.survey, found.survey.is_plain
    above = st.container()
    with st.expander(_("Preview, columns and classes"), expanded=not plain):
        st.dataframe(pd.DataFrame(survey.preview), hide_index=True)
        columns = ask_for_columns(survey, lambda pick: widgets.choice(pick, name))
    if columns is None:
        with above:
            messages.warn(label_question(survey))
        return
    picked = read_apart("picked", (name, columns), chosen, found.packed_table, columns)
    if isinstance(picked, InputError):
        raise picked
    swapped = st.toggle(_("Swap the two classes"), key=f"swap {name}")
    points = picked.swapped() if swapped else picked
    changed = state.is_new("offered", (name, columns))
    if state.is_new("swapped", swapped) and not changed and not as_test:
        edited = with_classes_of(state.scene(), points)
        changed = edited is None
        if edited:
            state.offer(edited)
    with above:  # below the pickers, the button would be out of sight
        remark = st.empty()
        messages.tell(account(picked, points))
        if as_test:
            put_as_test(points)
        elif not put_on_board(points, at_once=plain and changed):
            with remark:
                messages.tell(apart())


def few_enough(points: Points) -> Points:
    if len(points.y) <= MOST_POINTS:
        return points
    messages.warn(too_many())
    return points.sampled(int(widgets.box(SAMPLE_SIZE)), int(widgets.box(SAMPLE_SEED)))


def put_as_test(points: Points) -> None:
    tested = with_file_as_test(state.scene(), few_enough(points))
    if tested.test_data != state.scene().test_data and st.button(
        translated(PUT_AS_TEST), type="primary", width="stretch"
    ):
        state.offer(tested)
    if tested.test_data == state.scene().test_data:
        messages.tell(_("These are the board's test points, which Validation and Compare show."))


def put_on_board(points: Points, at_once: bool) -> bool:
    """Returns whether the board shows them, as they are or standardised."""
    loaded = state.scene().loaded(few_enough(points))
    if (at_once and len(points.y) <= MOST_POINTS) or (
        loaded.point_data != state.scene().point_data
        and st.button(_("Put these points on the board"), type="primary", width="stretch")
    ):
        state.offer(loaded)
    return state.scene().point_data in forms_of(loaded)
