"""Drag points and C, and the SVM follows."""

from softsvm.ui import board, data_panel, parts, point_table

data_panel.show()
board.show(
    "playground",
    side=[
        parts.slot("story", "p"),
        parts.slot("numbers"),
        parts.plot("hinge", "Every point on the hinge loss"),
    ],
    tools=parts.toolbar(parts.slot("modes")),
)
point_table.show()
