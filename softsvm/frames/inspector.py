"""Everything about one point."""

import math

from softsvm.core.solution import Category, Solution, category_codes
from softsvm.frames.text import CATEGORY_NAMES, facts, mark, num, tinted, user_text, vector
from softsvm.scene.fit import Fit
from softsvm.scene.scene import Scene


def inspector(scene: Scene, fit: Fit, row: int, *, brief: bool) -> str:
    """`brief` is for large type, in which the whole of it would hide the points."""
    label = scene.y[row]
    place = f"<p>class {user_text(scene.classes[label > 0])}, at {vector(scene.X[row])}</p>"
    if not isinstance(fit, Solution):
        return f"<b>{mark(label)}Point {row + 1}</b>{place}"
    category = list(Category)[category_codes(fit)[row]]
    margin, slack, alpha = fit.margins[row], fit.slack[row], fit.alpha[row]

    def as_distance(value: float) -> str:
        return num(value / fit.w_norm) if fit.w_norm else "none"

    slack_row, alpha_row = (
        (tinted("slack", "slack ξ"), num(slack)),
        (tinted("alpha", "α"), num(alpha)),
    )
    rows = [
        ("functional margin y·f", num(margin)),
        ("geometric margin y·f/‖w‖", as_distance(margin)),
        slack_row,
        (tinted("slack", "distance ξ/‖w‖"), as_distance(slack)),
        alpha_row,
        ("β = C − α (also written μ)", num(fit.C - alpha) if math.inf > fit.C else "none"),
    ]
    why = (
        reason(category, margin)
        if fit.converged
        else "α is not optimal, so it may disagree with y·f."
    )
    title = f"<b>{mark(label, category)}Point {row + 1}: {CATEGORY_NAMES[category]}</b>"
    if brief:
        return title + facts([slack_row, alpha_row])
    return f"{title}{place}{facts(rows)}<p>{why}</p>"


def reason(category: Category, margin: float) -> str:
    match category:
        case Category.outside if margin == 1:
            return "It sits exactly on its margin, but others hold the margin in place, so α = 0."
        case Category.outside:
            return "It is beyond its margin, so α = 0 and w does not depend on it."
        case Category.on_margin:
            return "Its α is between 0 and C: just the push that keeps it exactly on its margin."
        case Category.inside if margin == 1:
            return "It sits exactly on its margin, with no slack, and that takes the full α = C."
        case Category.inside:
            return "It is on the right side but short of its margin, so α is at the cap C."
        case Category.misclassified if margin == 0:
            return "It sits exactly on the boundary: ξ = 1, which counts as an error, and α = C."
        case Category.misclassified:
            return "It is on the wrong side, so ξ is above 1 and α is at the cap C."
