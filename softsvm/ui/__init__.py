"""Streamlit parts, the live board and its socket."""
