"""The live numbers, the legend, and the sentence that says what is happening now."""

import math

import numpy as np

from softsvm.core.solution import Category, Solution, category_codes
from softsvm.frames.context import Context
from softsvm.frames.inspector import inspector
from softsvm.frames.text import (
    CATEGORY_NAMES,
    button,
    command,
    count,
    facts,
    mark,
    num,
    tinted,
    user_text,
    vector,
)
from softsvm.scene.fit import MOST_KERNEL_POINTS, Fit, Unsolved
from softsvm.scene.scene import Scene

# A component of w that moves f by less than this across the data is rounding, and is shown as 0.
NEGLIGIBLE = 1e-12
UNSOLVED = {
    Unsolved.no_points: "The board is empty. Add points of both classes, or open Data.",
    Unsolved.one_class: "With only one class there is nothing to separate. Add a point of the other.",
    Unsolved.hidden: "The solution is hidden. Work it out first, then reveal it.",
    Unsolved.too_many: f"A kernel is solved live for up to {MOST_KERNEL_POINTS:,} points. Load fewer, or "
    "choose the linear kernel.",
    Unsolved.overflow: "This kernel overflows on these points. Standardise them, or lower γ or the degree.",
    Unsolved.no_gap: "Even in this kernel's feature space the classes cannot be told apart, so there "
    "is no hard margin. Change the kernel, or allow slack.",
    Unsolved.hulls_meet: "The convex hulls of the classes meet, so no line separates them and "
    "there is no hard margin. Drag points out of the overlap, or allow slack.",
}
FREE_AXES = "The axes have different scales, so right angles are distorted. " + command(
    "Standardise", "standardise"
)
REVEAL = button("Reveal the solution", scene={"hidden": False})
LEGEND = {
    Category.outside: "α = 0",
    Category.on_margin: "0 &lt; α &lt; C",
    Category.inside: "α = C, ξ &lt; 1",
    Category.misclassified: "α = C, ξ ≥ 1",
}


def board_html(context: Context, fit: Fit) -> dict[str, str]:
    """The slots that every board has."""
    scene = context.scene
    positives = scene.y.count(1)
    return {
        "positive": f"{user_text(scene.classes[1])} <small>({positives:,})</small>",
        "negative": f"{user_text(scene.classes[0])} <small>({len(scene.y) - positives:,})</small>",
        "legend": "" if fit is Unsolved.hidden else legend(fit),
        **({} if context.request.held else {"summary": summary(context, fit)}),
        "question": user_text(scene.question) * bool(scene.question) + REVEAL * scene.hidden,
        "axes": "" if scene.equal_axes else FREE_AXES,
        "inspector": ""
        if context.focus is None
        else inspector(scene, fit, context.focus, brief=context.options.present),
    }


def summary(context: Context, fit: Fit) -> str:
    """The board in words, for a screen reader."""
    scene, row = context.scene, context.focus
    text = f"{count(len(scene.y), 'point')}, C = {num(scene.cap)}. "
    if isinstance(fit, Solution):
        text += ", ".join(
            f"{n} {name}" for n, name in zip(tally(fit), CATEGORY_NAMES.values(), strict=True)
        )
        text += f". The margin is {num(fit.margin_width, 3)} wide."
    else:
        text += UNSOLVED[fit]
    if row is None:
        return text
    state = f", {CATEGORY_NAMES[fit.categories[row]]}" if isinstance(fit, Solution) else ""
    name = user_text(scene.classes[scene.y[row] > 0])
    return f"Point {row + 1}, class {name}, at {vector(scene.X[row])}{state}. {text}"


def tally(solution: Solution) -> list[int]:
    """How many points each `Category` has."""
    return list(np.bincount(category_codes(solution), minlength=len(Category)).tolist())


def legend(fit: Fit) -> str:
    counts = [f"{n:,}" for n in tally(fit)] if isinstance(fit, Solution) else ["–"] * len(Category)
    # Short of the optimum, α does not yet say where a point is.
    named = not isinstance(fit, Solution) or fit.converged
    return "".join(
        f'<span data-category="{category}">{mark(0, category)}<b>{n}</b> '
        f"{CATEGORY_NAMES[category] if named else 'with'} <small>{LEGEND[category]}</small></span>"
        for category, n in zip(Category, counts, strict=True)
    )


def shown_w(solution: Solution) -> list[float]:
    if solution.w is None:
        return []
    w = solution.w.tolist()
    effects = [abs(part) * (x.max() - x.min()) for part, x in zip(w, solution.X.T, strict=True)]
    return [
        0.0 if effect < NEGLIGIBLE * max(effects) else part
        for part, effect in zip(w, effects, strict=True)
    ]


def story(scene: Scene, fit: Fit) -> str:
    if not isinstance(fit, Solution):
        return UNSOLVED[fit]
    if not fit.converged:
        return (
            f"<b>Not converged.</b> After {count(fit.steps, 'step')} the gap is {num(fit.gap, 2)}, "
            "so this picture is not proved optimal. Standardise the data, or lower C."
        )
    if fit.w_norm == 0:
        guess = "b can be anything from −1 to 1, and no class is preferred"
        if fit.b:
            guess = f"every point is called {user_text(scene.classes[fit.b > 0])}"
        return f"w = 0: no tilt of f saves any slack. There is no boundary and no finite margin; {guess}."
    _, free, inside, wrong = tally(fit)
    low, high = fit.b_interval
    if low < high:
        drawn = "The middle one is drawn" + (
            ", within the grey strip." if fit.w is not None else "."
        )
        text = f"No α lies between 0 and C, so every b from {num(low)} to {num(high)} is optimal. {drawn}"
    elif not fit.slack.any():
        held = count(free + inside, "support vector")
        text = f"No point needs slack: this is the hard margin, held by {held}."
    else:
        needy = int(np.count_nonzero(fit.slack))
        text = (
            f"{count(needy, 'point')} {'uses' if needy == 1 else 'use'} "
            f"{tinted('slack', f'slack, {num(fit.slack.sum(), 3)} in all')}, and "
            f"{wrong or 'none'} {'are' if wrong > 1 else 'is'} misclassified."
        )
    w = shown_w(fit)
    if w and w[1] == 0:
        text += f" w₂ = 0, so the boundary is vertical, at {num(-fit.b / w[0])}."
    return text


def numbers(fit: Fit, *, brief: bool = False) -> str:
    if brief:
        return objective_bar(fit)
    names = ["w", "b", "margin width 2/‖w‖", "support vectors", "training errors", "duality gap"]
    if not isinstance(fit, Solution):
        return facts((name, "–") for name in names) + objective_bar(fit)
    outside, _, _, wrong = tally(fit)
    m = len(fit.y)
    values = [
        vector(shown_w(fit)),
        num(fit.b),
        num(fit.margin_width) if fit.w_norm else "none",
        f"{m - outside:,} of {m:,}",
        f"{wrong:,} of {m:,}",
        num(fit.gap, 1),
    ]
    if fit.w is None:
        names[0], values[0] = "‖w‖ in feature space", num(fit.w_norm)
    return facts(zip(names, values, strict=True)) + objective_bar(fit)


def objective(fit: Fit) -> str:
    value = f"{fit.primal:#.6g}" if isinstance(fit, Solution) else "–"
    return f'<span data-testid="objective">{value}</span>'


def objective_bar(fit: Fit) -> str:
    if not isinstance(fit, Solution):
        return seesaw(0, 0, objective(fit))
    return seesaw(
        fit.w_norm**2 / 2, fit.C * fit.slack.sum() if fit.slack.any() else 0, objective(fit)
    )


def seesaw(width_term: float, slack_term: float, total: str, title: str = "objective") -> str:
    """½‖w‖² against CΣξ, as two shares of one bar."""
    whole = width_term + slack_term
    width, slack = (num(term) if whole else "–" for term in (width_term, slack_term))
    share = 100 * width_term / whole if 0 < whole < math.inf else 0
    return (
        f'{facts([(title, total)])}<div class="svm-bar{"" if whole else " svm-empty"}">'
        f'<i style="width:{share:.1f}%"></i></div><div class="svm-ends">'
        f"{tinted('margin', f'½‖w‖² = {width}')}"
        f"{tinted('slack', f'CΣξ = {slack}')}</div>"
    )
