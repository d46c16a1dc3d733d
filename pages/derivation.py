"""From the margin to the dual, one step at a time."""

from softsvm.hosts.streamlit.page import show

show("derivation")
