"""The baseline: the same solver and figure behind Streamlit's own slider and chart."""

import streamlit as st

from benchmarks.timing import blobs
from softsvm import plot, solve

C = 10 ** st.slider("C", -3.0, 4.0, 0.0, 0.01)
solution = solve(*blobs(100), C)
st.plotly_chart(plot(solution))
st.code(f"{solution.primal:.9g}")
