"""The static site's Data panel, and its table below the board."""
