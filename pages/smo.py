"""A cold run of the real solver, step by step."""

from softsvm.ui import board, data_panel, parts

data_panel.show()
board.show(
    "smo",
    side=[
        parts.row(
            parts.transport("options.smo_step", "step"),
            parts.switch("Free-set steps", "options.free_set"),
        ),
        parts.row(
            parts.slider("Step", "options.smo_step", (0, 1), step=1), parts.slot("run", "small")
        ),
        parts.slot("story", "p"),
        parts.row(
            parts.plot("box", "The pair's box, with the constraint line"),
            parts.plot("parabola", "The dual along that line"),
            kind="plots",
        ),
        parts.plot("climb", "The dual and the primal at each step", drags="options.smo_step"),
        parts.slot("numbers"),
    ],
)
