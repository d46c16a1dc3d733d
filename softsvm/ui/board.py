"""The bridge from a page to its live board in the browser."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from importlib.metadata import version

import msgspec
import streamlit as st

from softsvm.figures.palette import DARK, LIGHT
from softsvm.frames.protocol import Options
from softsvm.scene.link import LONGEST_LINK
from softsvm.scene.scene import FARTHEST, MOST_POINTS
from softsvm.ui import parts, state
from softsvm.ui.routes import prefix

# Inline code is sent again on every rerun, so it only fetches the real modules.
LOADER = """export default (component) => {
  const address = new URL(`${component.data.prefix}/mount.js`, location.href);
  import(address).then((module) => module.mount(component));
};"""
FIXED = {
    "palettes": {"light": asdict(LIGHT), "dark": asdict(DARK)},
    "defaults": msgspec.to_builtins(Options()),
    "limits": {"points": MOST_POINTS, "coordinate": FARTHEST, "link": LONGEST_LINK},
    "plotly": version("plotly"),
}


def show(
    page: str,
    side: Sequence[str],
    *,
    tools: str = parts.toolbar(),
    under: str = parts.c_row(),
    hint: str = parts.HINT,
    options: Mapping[str, object] | None = None,
    sandbox: Mapping[str, object] | None = None,
) -> None:
    """Show the board of `page`, which names a function in `frames.dispatch`.

    `options` are those that Streamlit's own widgets set. A `sandbox` is a lesson's scene, shown
    in place of the user's. Nothing may come and go above the board: it would be mounted anew.
    """
    replies, session = state.carried_replies(), state.session()
    component = st.components.v2.component("softsvm_board", js=LOADER, isolate_styles=False)
    component(
        key=state.BOARD_KEY,
        data={
            **FIXED,
            "prefix": prefix(),
            "page": page,
            "html": parts.stage(tools, under, "".join(side), hint),
            "options": dict(options or {}),
            "sandbox": sandbox,
            "revision": session.revision,
            "opening": None if session.revision else msgspec.to_builtins(session.scene),
            "offer": msgspec.to_builtins(session.offer),
            "notice": session.notice,
            "replies": replies,
        },
        on_report_change=lambda: None,
        on_lesson_change=lambda: None,
        on_requests_change=lambda: None,
    )
