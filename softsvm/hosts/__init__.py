"""Where a board can live. Each host serves the same pages."""
