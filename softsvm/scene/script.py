"""A short Python script that repeats a scene's fit in scikit-learn."""

import textwrap

from softsvm.core.kernels import RBF, Kernel, Polynomial
from softsvm.core.solution import Solution
from softsvm.scene.scene import Scene

TEMPLATE = '''"""A scene from softsvm, fitted again with scikit-learn."""

import numpy as np
from sklearn.svm import SVC

features = {features!a}
classes = {classes!a}  # y = -1 and y = +1
x1 = {x1}
x2 = {x2}
y = {y}

# {remark}
model = SVC({settings}, tol=1e-8, max_iter=20_000_000)
model.fit(np.column_stack([x1, x2]), y)

{report}
'''
USUAL = "On unscaled data or at a huge C, SVC can stop short of the optimum."
HARD = "SVC has no C = inf, but any C above the largest alpha gives the hard margin."


def sklearn_script(scene: Scene, solution: Solution) -> str:
    """Names enter it only as string literals."""
    C = 10 * float(solution.alpha.max()) if scene.hard else scene.C
    report = [
        f'print("b =", model.intercept_[0])  # softsvm: {solution.b:.8g}',
        f'print("support vectors =", len(model.support_))  # softsvm: {solution.support.sum()}',
    ]
    if solution.w is not None:
        ours = f"[{solution.w[0]:.8g}, {solution.w[1]:.8g}]"
        report.insert(0, f'print("w =", model.coef_[0].tolist())  # softsvm: {ours}')
    return TEMPLATE.format(
        features=list(scene.axes),
        classes=list(scene.classes),
        x1=wrapped(scene.x1),
        x2=wrapped(scene.x2),
        y=wrapped(scene.y),
        remark=HARD if scene.hard else USUAL,
        settings=f"C={C!r}, {kernel_settings(solution.kernel)}",
        report="\n".join(report),
    )


def wrapped(values: tuple[float, ...]) -> str:
    return textwrap.fill(repr(list(values)), 90, subsequent_indent="    ", break_on_hyphens=False)


def kernel_settings(kernel: Kernel) -> str:
    if isinstance(kernel, RBF):
        return f'kernel="rbf", gamma={kernel.gamma!r}'
    if isinstance(kernel, Polynomial):
        return (
            f'kernel="poly", degree={kernel.degree}, gamma={kernel.gamma!r}, coef0={kernel.coef0!r}'
        )
    return 'kernel="linear"'
