"""From a user's file to points: bytes → a grid of cells → a table of columns → chosen points.

Plain text needs only NumPy and pure Python. Each format that needs more has a module of its own in
`libraries`, which is imported when such a file comes.
"""
