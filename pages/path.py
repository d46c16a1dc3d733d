"""Every C at once."""

from softsvm.ui import board, data_panel, parts, point_table

PLOTS = {
    "alpha": "α / C",
    "categories": "Categories",
    "width": "Width",
    "seesaw": "Seesaw",
    "errors": "Which C?",
}

data_panel.show()
board.show(
    "path",
    side=[
        parts.slot("story", "p"),
        parts.choice("Plot", "options.plot", PLOTS),
        parts.plot("path", "The chosen quantity against C", drags="scene.C"),
        parts.job_slot(),
        parts.transport("scene.C", "event"),
        parts.slot("event", "p"),
        parts.slot("numbers"),
    ],
)
point_table.show()
