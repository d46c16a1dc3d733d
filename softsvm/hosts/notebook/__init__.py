"""A board in a notebook's cell, whose Python is the notebook's kernel."""
