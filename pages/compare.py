"""Several settings side by side, on the same points."""

from softsvm.hosts.streamlit.page import show

show("compare")
