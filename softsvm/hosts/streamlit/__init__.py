"""The full app: navigation, Data and the table. No other code knows Streamlit."""
