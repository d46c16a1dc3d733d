"""Drag points and C, and the SVM follows."""

from softsvm.hosts.streamlit.page import show

show("playground")
