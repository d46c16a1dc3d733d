"""Every C at once."""

from softsvm.hosts.streamlit.page import show

show("path")
