"""Where new points come from: what to ask the user, and the points that the answers give.

A host only draws the questions. Nothing here keeps any state.
"""
