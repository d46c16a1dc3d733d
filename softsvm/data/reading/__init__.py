"""From a user's file to points: bytes → a grid of cells → a table of columns → chosen points."""
