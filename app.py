"""Navigation and routes. Start it with `streamlit run app.py`."""

import streamlit as st

from softsvm.ui import assigning, chrome
from softsvm.ui.routes import routes


def main() -> None:
    chrome.show()
    pages = [
        st.Page("pages/playground.py", title="Playground", default=True),
        st.Page("pages/outliers.py", title="Outliers"),
        st.Page("pages/path.py", title="Path of C"),
        st.Page("pages/derivation.py", title="Derivation"),
        st.Page("pages/smo.py", title="SMO"),
        st.Page("pages/kernels.py", title="Kernels"),
        st.Page("pages/lessons.py", title="Lessons"),
    ]
    st.navigation(pages, position="top").run()


# A callable, not a script's path: with a path, a deep link to a fresh server would skip `main`.
app = st.App(main, routes=routes(), lifespan=assigning.lifespan)
