"""The app as a whole: what surrounds every page, and the routes beside Streamlit's own."""

from pathlib import Path

import streamlit as st
from starlette.routing import BaseRoute
from threadpoolctl import threadpool_limits

from softsvm.board.markup import html
from softsvm.hosts.server.routes import routes
from softsvm.pages import HOME, PAGES
from softsvm.words import _, translated

STYLE = Path(__file__).with_name("page.css")


def navigate() -> None:
    st.set_page_config(page_title="softsvm", layout="wide", initial_sidebar_state="collapsed")
    st.html(STYLE)
    st.html(sidebar_labels())
    scripts = [
        st.Page(f"pages/{page.name}.py", title=translated(page.title), default=page is HOME)
        for page in PAGES.values()
    ]
    st.navigation(scripts, position="top").run()


def sidebar_labels() -> str:
    """The words that page.css puts on the sidebar's button."""
    return html(
        '<style>:root {{ --svm-data-label: "{data}"; --svm-menu-label: "{menu}"; }}</style>',
        data=_("Data"),
        menu=_("Pages and data"),
    )


def live_routes() -> list[BaseRoute]:
    threadpool_limits(1)  # as in the worker processes
    # Streamlit does not put `server.baseUrlPath` before custom routes.
    base = st.get_option("server.baseUrlPath").strip("/")
    prefix = f"/{base}/live" if base else "/live"
    return routes(prefix, "hosts/streamlit")
