"""One stray point swings the hard margin, and slack brings it back."""

from softsvm.hosts.streamlit.page import show

show("outliers")
