"""Predict, try, and see."""

from softsvm.hosts.streamlit.page import show

show("lessons")
