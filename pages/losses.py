"""Why the hinge: three losses fitted to the same points."""

from softsvm.hosts.streamlit.page import show

show("losses")
