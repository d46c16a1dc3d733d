"""The other answer to data that no line separates."""

from softsvm.scene.scene import COEF0, DEGREE, GAMMA
from softsvm.ui import board, data_panel, parts, point_table

KERNELS = {"linear": "Linear", "polynomial": "Polynomial", "rbf": "RBF"}

data_panel.show()
board.show(
    "kernels",
    side=[
        parts.slot("story", "p"),
        parts.slot("numbers"),
        parts.switch("Lift the points into 3-D", "options.lift"),
        parts.plot("hinge", "Every point on the hinge loss"),
        parts.plot("lift", "The points and the planes in feature space"),
        parts.slot("note", "p"),
    ],
    under=parts.row(
        parts.choice("Kernel", "scene.kernel", KERNELS),
        parts.slider("γ", "scene.gamma", (1e-3, 100), typed=GAMMA, kernels="polynomial rbf"),
        parts.slider("degree", "scene.degree", DEGREE, step=1, kernels="polynomial"),
        parts.slider("coef0", "scene.coef0", (0, 5), step=0.1, typed=COEF0, kernels="polynomial"),
    )
    + parts.c_row(),
)
point_table.show("kernels")
