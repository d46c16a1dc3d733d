"""Each step of the derivation again, with the scene's numbers in it."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Floats
from softsvm.frames.text import num, tinted
from softsvm.scene.identities import Claim, Terms, kkt_residuals

SHOWN_TERMS = 3


class Worked(NamedTuple):
    """It reads: `formula` = `working`, then the claim. The claim's two sides are what is shown."""

    formula: str
    working: str
    claim: Claim
    meaning: str = ""  # what the claim's right side is


def summed(values: Floats) -> str:
    """The first few terms that are not 0."""
    values = values[values != 0]
    text = " + ".join(map(num, values[:SHOWN_TERMS], [3] * SHOWN_TERMS)) or "0"
    return text.replace("+ −", "− ") + " + …" * (len(values) > SHOWN_TERMS)


def tidy(value: float, scale: float) -> float:
    """0 for what is only the rounding of terms of this size."""
    return 0.0 if abs(value) <= 1e-12 * scale else float(value)


def hard_margin(t: Terms, _: float) -> list[Worked]:
    norm, nearest = math.hypot(*t.w), [t.margins[t.y == label].min() for label in (1, -1)]
    gap = f"{num(nearest[0] / norm)} + {num(nearest[1] / norm)}"
    return [
        Worked("smallest y·f", "", Claim(t.margins.min(), "=", 1), "as the constraint allows"),
        Worked(
            "distance to the nearest of each class",
            gap,
            Claim(sum(nearest) / norm, "=", 2 / norm),
            "which is 2/‖w‖",
        ),
    ]


def slack(t: Terms, primal: float) -> list[Worked]:
    squares = f"½({num(abs(t.w[0]), 3)}² + {num(abs(t.w[1]), 3)}²)"
    penalty = f" + {num(t.C)}·({tinted('slack', summed(t.xi))})" if t.xi.any() else ""
    row = int(t.xi.argmax())
    return [
        Worked(
            "½‖w‖² + CΣξ",
            tinted("margin", squares) + penalty,
            Claim(t.half_norm + t.penalty, "=", primal),
            "the objective",
        ),
        Worked(
            f"point {row + 1}: 1 − ξ",
            f"1 − {num(t.xi[row])}",
            Claim(1 - t.xi[row], "≤", t.margins[row]),
            "which is its y·f",
        ),
    ]


def lagrangian(t: Terms, primal: float) -> list[Worked]:
    prices, floors = float(t.alpha @ t.surplus), float(t.beta @ t.xi)
    parts = (t.half_norm, t.penalty, tidy(prices, t.alpha.sum()))
    working = f"{' + '.join(map(num, parts))} − {num(floors)}"
    return [
        Worked(
            "L",
            working,
            Claim(t.half_norm + t.penalty + prices - floors, "=", primal),
            "the primal optimum",
        )
    ]


def stationarity(t: Terms, _: float) -> list[Worked]:
    size, (plus, minus) = np.abs(t.pulls).sum(), (t.alpha[t.y == label] for label in (1, -1))
    lines = [
        Worked(
            f"Σαyx{name}",
            summed(t.pulls[:, k]),
            Claim(tidy(t.pulls[:, k].sum(), size), "=", tidy(t.w[k], size)),
            f"which is w{name}",
        )
        for k, name in enumerate("₁₂")
    ]
    torques = Claim(tidy(t.torque(1), size), "=", tidy(t.torque(-1), size))
    return [
        *lines,
        Worked(
            "Σα of class +1", summed(plus), Claim(plus.sum(), "=", minus.sum()), "as for class −1"
        ),
        Worked("their torque", "", torques, "as for class −1"),
    ]


def elimination(t: Terms, primal: float) -> list[Worked]:
    total = t.alpha.sum()
    return [
        Worked(
            "W(α)",
            f"{tinted('alpha', num(total))} − ½·{num(t.double_sum)}",
            Claim(total - t.double_sum / 2, "=", primal),
            "the primal optimum",
        ),
        Worked(
            "‖w‖² + CΣξ",
            f"{num(2 * t.half_norm)} + {num(t.penalty)}",
            Claim(2 * t.half_norm + t.penalty, "=", total),
            "which is Σα",
        ),
    ]


def box(t: Terms, _: float) -> list[Worked]:
    lines = [Worked("largest α", "", Claim(t.alpha.max(), "≤", t.C), "the cap C")]
    if math.inf > t.C:
        row = int(np.minimum(t.alpha, t.beta).argmax())
        working = f"{tinted('alpha', num(t.alpha[row]))} + {num(t.beta[row])}"
        lines.append(
            Worked(
                f"point {row + 1}: α + β",
                working,
                Claim(t.alpha[row] + t.beta[row], "=", t.C),
                "which is C",
            )
        )
    return lines


def complementarity(t: Terms, _: float) -> list[Worked]:
    zero, capped = t.alpha == 0, t.alpha == t.C
    free, lines = ~zero & ~capped, []
    if zero.any():
        lines.append(Worked("α = 0: smallest y·f", "", Claim(t.margins[zero].min(), "≥", 1)))
    if free.any():
        worst = t.margins[free][np.abs(t.margins[free] - 1).argmax()]
        lines.append(Worked("0 &lt; α &lt; C: each y·f", "", Claim(worst, "=", 1), "on its margin"))
    if capped.any():
        lines.append(Worked("α = C: largest y·f", "", Claim(t.margins[capped].max(), "≤", 1)))
    worst = max(residuals.max() for residuals in kkt_residuals(t).values())
    return [
        *lines,
        Worked("largest residual in the table below", "", Claim(worst, "≤", 1e-6), "our tolerance"),
    ]


def hinge(t: Terms, _: float) -> list[Worked]:
    losses = np.maximum(0, 1 - t.margins).round(12)
    errors = int(np.count_nonzero(t.xi >= 1))
    return [
        Worked(
            "Σ max(0, 1 − y·f)",
            tinted("slack", summed(losses)),
            Claim(losses.sum(), "=", t.xi.sum()),
            "which is Σξ",
        ),
        Worked("training errors", "", Claim(errors, "≤", t.xi.sum()), "which is Σξ"),
    ]


# Each takes the terms, and the solver's own primal objective.
STEPS: list[Callable[[Terms, float], list[Worked]]] = [
    hard_margin, slack, lagrangian, stationarity, elimination, box, complementarity, hinge,
]  # fmt: skip


def as_html(line: Worked) -> str:
    left, relation, right = line.claim
    text = " = ".join(filter(None, (line.formula, line.working, f"<b>{num(left)}</b>")))
    # An equality that holds is said in words. One that does not is shown as it is.
    if relation != "=" or not math.isclose(left, right, rel_tol=1e-6, abs_tol=1e-9):
        text += f" {'≠' if relation == '=' else relation} {num(right)}"
    return f"<p>{text}{f', <small>{line.meaning}</small>' if line.meaning else ''}</p>"
