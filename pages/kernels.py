"""The other answer to data that no line separates."""

from softsvm.hosts.streamlit.page import show

show("kernels")
