"""What C is for."""

from softsvm.hosts.streamlit.page import show

show("validation")
