"""Writes the static site. It runs in a checkout, and needs Node."""
