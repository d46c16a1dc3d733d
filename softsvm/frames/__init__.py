"""Pure functions from a request to a frame: figures and read-outs. No Streamlit."""
