"""Messages that may quote a user's text. Streamlit's own boxes would read it as Markdown."""

from html import escape

import streamlit as st


def tell(text: str, role: str = "status") -> None:
    st.html(f'<div class="svm-message" role="{role}">{escape(text)}</div>')


def warn(text: str) -> None:
    tell(text, "alert")
