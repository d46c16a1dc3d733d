"""One stray point swings the hard margin, and slack brings it back."""

from softsvm.ui import board, data_panel, parts, point_table

TOOLS = {"ray": "Along a ray", "map": "Influence map", "ranking": "Ranking"}

data_panel.show()
board.show(
    "outliers",
    side=[
        parts.row(
            parts.action("Mark suspect", "suspect"),
            parts.command("Drop one in", "drop_suspect"),
            parts.command("Classic scene", "classic"),
        ),
        parts.slot("story", "p"),
        parts.slot("comparison"),
        parts.choice("Tool", "options.tool", TOOLS),
        parts.plot("ray-alpha", "The suspect's α along the ray"),
        parts.plot("ray-turn", "The boundary's turn along the ray"),
        parts.job_slot(),
        parts.slot("numbers"),
    ],
)
point_table.show()
