"""The kernel, and the f that it makes, with this scene's numbers."""

from markupsafe import Markup

from softsvm.board.markup import html, say, say_counted, sentences, tag
from softsvm.board.text import denoised, num, tinted
from softsvm.core.kernels import RBF, Kernel, Polynomial
from softsvm.core.solution import Solution
from softsvm.scene.fit import Fit


def formula(kernel: Kernel, fit: Fit, *, brief: bool) -> Markup:
    shown = equation(kernel_formula(kernel))
    if brief:
        return shown
    shown = tag("p", meaning(kernel)) + shown
    if isinstance(fit, Solution):
        shown += tag("p", votes(fit)) + equation(decision_formula(fit))
    return shown


def equation(content: Markup) -> Markup:
    return tag("p", content, class_="svm-equation")


def kernel_formula(kernel: Kernel) -> Markup:
    if isinstance(kernel, RBF):
        return html("K(x, z) = exp(−<b>{gamma}</b> ‖x − z‖²)", gamma=num(kernel.gamma))
    if isinstance(kernel, Polynomial):
        return html(
            "K(x, z) = (<b>{gamma}</b> x·z + <b>{coef0}</b>)<sup><b>{degree}</b></sup>",
            gamma=num(kernel.gamma),
            coef0=num(kernel.coef0),
            degree=kernel.degree,
        )
    return html("K(x, z) = x·z")


def meaning(kernel: Kernel) -> Markup:
    general = say("A <b>kernel</b> K says how alike two points x and z are.")
    if isinstance(kernel, RBF):
        own = say("This one fades with distance, and faster for a larger γ.")
    elif isinstance(kernel, Polynomial):
        own = say("This one draws curves of degree up to {degree}.", degree=kernel.degree)
    else:
        own = say("This one can only draw a straight line.")
    return sentences(general, own)


def votes(solution: Solution) -> Markup:
    return say_counted(
        "{count} support vector votes for its class, with weight α. The boundary is where f = 0.",
        "{count} support vectors vote for their classes, with weights α. The boundary is where "
        "f = 0.",
        int(solution.support.sum()),
    )


def decision_formula(solution: Solution) -> Markup:
    b = denoised(solution.b)
    return html(
        "f(x) = Σ {alpha} yᵢ K(xᵢ, x) {sign} <b>{b}</b>",
        alpha=tinted("alpha", "αᵢ"),
        sign="−" if b < 0 else "+",
        b=num(abs(b)),
    )
