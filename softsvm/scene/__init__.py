"""The immutable scene that all pages show, and what is computed from it."""
