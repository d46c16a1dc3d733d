"""The static site: the same pages, with their Python in Web Workers."""
