"""A cold run of the real solver, step by step."""

from softsvm.hosts.streamlit.page import show

show("smo")
