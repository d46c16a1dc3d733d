"""Scene and solution to Plotly traces, as plain dicts."""
