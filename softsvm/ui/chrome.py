"""What surrounds every page."""

import streamlit as st

from softsvm.ui.routes import FRONTEND

STYLE = f"<style>{(FRONTEND / 'page.css').read_text(encoding='utf-8')}</style>"


def show() -> None:
    st.set_page_config(page_title="softsvm", layout="wide", initial_sidebar_state="collapsed")
    st.html(STYLE)
