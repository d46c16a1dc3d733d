"""The eight steps from the margin to the hinge loss, for the hard and the soft problem.

The notation is that of Stanford's CS229. Each line of a problem is one line of a display, and
`\\soft{…}` marks what slack adds.
"""

from typing import NamedTuple


class Step(NamedTuple):
    title: str
    before: str
    hard: str
    soft: str
    after: str


DUAL = (
    r"$\displaystyle W(\alpha)=\sum_i\alpha_i"
    r"-\tfrac12\sum_i\sum_j\alpha_i\alpha_j y_i y_j\langle x_i,x_j\rangle$"
)
STEPS = [
    Step(
        "Hard margin",
        r"With $f(x)=w^\top x+b$, a point's **functional margin** is $y_i f(x_i)$, and its **geometric "
        r"margin**, the signed distance to the boundary, is that over $\|w\|$. Scaling $(w,b)$ moves no "
        r"line, so fix the scale: the nearest points get $y_i f(x_i)=1$. The lines $f=\pm1$ are then "
        r"$2/\|w\|$ apart, and the widest margin is the smallest $\|w\|$.",
        r"""
        \max_{w,b}\ 2/\|w\|
        \Leftrightarrow\ \min_{w,b}\ \tfrac12\|w\|^2
        \text{with } y_i f(x_i)\ge 1
        """,
        r"""
        \phantom{\max_{w,b}\ 2/\|w\|}
        \min_{w,b}\ \tfrac12\|w\|^2 \soft{+\ ?}
        \text{with } y_i f(x_i)\ge 1 \soft{-\ ?}
        """,
        "Every point must obey. So one outlier can swing the line, and where the convex hulls of the "
        "classes meet there is no solution at all. Something has to give.",
    ),
    Step(
        "Slack",
        r"Let each point fall short of its margin by a **slack** $\xi_i\ge0$, and charge $C$ for each "
        r"unit. Now every $(w,b)$ is allowed, at a price.",
        r"""
        \min_{w,b}\ \tfrac12\|w\|^2 \vphantom{\sum_i}
        \text{with } y_i f(x_i)\ge 1
        """,
        r"""
        \min_{w,b,\soft{\xi}}\ \tfrac12\|w\|^2 \soft{+C\sum_i\xi_i}
        \text{with } y_i f(x_i)\ge 1\soft{-\xi_i}
        \soft{\text{and } \xi_i\ge0}
        """,
        r"$C$ is a seesaw between a wide margin and little slack; CS229 calls its term $\ell_1$ "
        r"regularisation. $\xi_i$ is no distance: it counts in half-widths of the margin, so a slack "
        r"segment is $\xi_i/\|w\|$ long.",
    ),
    Step(
        "Lagrangian",
        r"Give each constraint a price: $\alpha_i\ge0$ for the margin, and $\beta_i\ge0$ for "
        r"$\xi_i\ge0$. (Zhou Zhihua's *Machine Learning* writes $\mu_i$ for $\beta_i$.)",
        r"""
        L=\tfrac12\|w\|^2 \vphantom{\sum_i}
        \quad+\sum_i\alpha_i\big(1-y_i f(x_i)\big)
        \phantom{\sum_i}
        p^*=\min_{w,b}\,\max_{\alpha}\,L
        d^*=\max_{\alpha}\,\min_{w,b}\,L
        """,
        r"""
        L=\tfrac12\|w\|^2 \soft{+C\sum_i\xi_i}
        \quad+\sum_i\alpha_i\big(1\soft{-\xi_i}-y_i f(x_i)\big)
        \quad\soft{-\sum_i\beta_i\xi_i}
        p^*=\min_{w,b,\soft{\xi}}\,\max_{\alpha,\soft{\beta}}\,L
        d^*=\max_{\alpha,\soft{\beta}}\,\min_{w,b,\soft{\xi}}\,L
        """,
        r"A broken constraint lets the inner maximum send $L$ to $\infty$; with none broken, that maximum "
        r"is the objective. So $p^*$ is our **primal** problem. The **dual** swaps the two. Choosing "
        r"second can only help the minimiser, so $d^*\le p^*$; for a convex problem with linear "
        r"constraints, they meet.",
    ),
    Step(
        "Stationarity",
        r"Take the dual's inner minimum. Writing out $f(x_i)=w^\top x_i+b$, set each derivative "
        r"of $L$ to zero. With slack, it is"
        "\n\n"
        r"$\displaystyle L=\tfrac12\|w\|^2+C\sum_i\xi_i+\sum_i\alpha_i\big(1-\xi_i-y_i f(x_i)\big)"
        r"-\sum_i\beta_i\xi_i$",
        r"""
        \nabla_w L=w-\sum_i\alpha_i y_i x_i=0
        \Rightarrow\ w=\sum_i\alpha_i y_i x_i
        \partial_b L=-\sum_i\alpha_i y_i=0
        """,
        r"""
        \nabla_w L=w-\sum_i\alpha_i y_i x_i=0
        \Rightarrow\ w=\sum_i\alpha_i y_i x_i
        \partial_b L=-\sum_i\alpha_i y_i=0
        \soft{\partial_{\xi_i} L=C-\alpha_i-\beta_i=0}
        """,
        r"Only points with $\alpha_i>0$, the **support vectors**, enter $w$: laid head to tail, their "
        r"terms end at it. Read each $\alpha_i$ as a force on the margin. The equation for $b$ says "
        r"that the forces balance, and the one for $w$ that their torques do.",
    ),
    Step(
        "Elimination",
        r"Multiply $L$ out, and collect the terms in $w$, $b$ and $\xi_i$.",
        r"""
        L=\sum_i\alpha_i+\tfrac12 w^\top w
        \quad-\,w^\top\underbrace{\textstyle\sum_i\alpha_i y_i x_i}_{w}
        \quad-\,b\underbrace{\textstyle\sum_i\alpha_i y_i}_{0}
        \phantom{\sum_i\underbrace{(C)}_{0}}
        =\sum_i\alpha_i-\tfrac12 w^\top w
        """,
        r"""
        L=\sum_i\alpha_i+\tfrac12 w^\top w
        \quad-\,w^\top\underbrace{\textstyle\sum_i\alpha_i y_i x_i}_{w}
        \quad-\,b\underbrace{\textstyle\sum_i\alpha_i y_i}_{0}
        \quad\soft{+\sum_i\xi_i\underbrace{(C-\alpha_i-\beta_i)}_{0}}
        =\sum_i\alpha_i-\tfrac12 w^\top w
        """,
        r"$b$ and $\xi$ are gone. Put in $w^\top w=(\sum_i\alpha_i y_i x_i)^\top(\sum_j\alpha_j y_j x_j)$, "
        r"and both problems have the same dual objective, in which points appear only in inner products:"
        f"\n\n{DUAL}",
    ),
    Step(
        "The box",
        r"$\beta_i$ has left the objective. It remains only in $\beta_i\ge0$ and $\alpha_i+\beta_i=C$, "
        r"which together say $\beta_i=C-\alpha_i\ge0$, that is, $\alpha_i\le C$."
        f"\n\n{DUAL}",
        r"""
        \max_\alpha\ W(\alpha)
        \text{with } \sum_i\alpha_i y_i=0
        \text{and } 0\le\alpha_i
        """,
        r"""
        \max_\alpha\ W(\alpha)
        \text{with } \sum_i\alpha_i y_i=0
        \text{and } 0\le\alpha_i\ \soft{\boxed{\le C}}
        """,
        "**That cap is the only difference.** No point can push harder than $C$. One that would need "
        "to gives up, and takes slack.",
    ),
    Step(
        "Complementarity",
        r"At the optimum $L$ equals the objective, so its added terms sum to zero. None of them is "
        r"positive, so each is zero.",
        r"""
        \alpha_i\big(1-y_i f(x_i)\big)=0
        \phantom{\beta_i}
        \alpha_i=0\ \Rightarrow\ y_i f\ge1
        0<\alpha_i\ \Rightarrow\ y_i f=1
        """,
        r"""
        \alpha_i\big(1\soft{-\xi_i}-y_i f(x_i)\big)=0
        \soft{\beta_i\xi_i=(C-\alpha_i)\,\xi_i=0}
        \alpha_i=0\ \Rightarrow\ y_i f\ge1
        0<\alpha_i\soft{<C}\ \Rightarrow\ y_i f=1
        \soft{\alpha_i=C\ \Rightarrow\ y_i f\le1}
        """,
        r"If $\alpha_i<C$, then $\beta_i>0$ forces $\xi_i=0$, so $y_i f\ge1$. If $\alpha_i>0$, then "
        r"$y_i f=1-\xi_i\le1$. Between 0 and $C$ both hold. So every point lies on the three-part step. "
        r"With feasibility and stationarity, these are the **KKT conditions**.",
    ),
    Step(
        "Hinge loss",
        r"Each $\xi_i$ has two lower bounds, and the objective wants it small. So it sits on the higher "
        r"of the two, and the constraints turn into a loss.",
        r"""
        0\ge1-y_i f(x_i)
        \ell_i=0 \text{ if so, else } \infty
        \min_{w,b}\ \tfrac12\|w\|^2+\sum_i\ell_i
        """,
        r"""
        \soft{\xi_i}\ge1-y_i f(x_i),\quad\soft{\xi_i\ge0}
        \soft{\xi_i=\max\big(0,\,1-y_i f(x_i)\big)}
        \min_{w,b}\ \tfrac12\|w\|^2\soft{+C\sum_i\xi_i}
        """,
        r"A misclassified point has $y_i f\le0$, so $\xi_i\ge1$. The **hinge** thus lies above the 0-1 "
        r"loss, and $\sum_i\xi_i$ bounds the number of training errors. Unlike that number, it is convex.",
    ),
]


def display(lines: str, colour: str) -> str:
    """LaTeX for one problem. The empty group keeps a leading + or − spaced as an operator."""
    rows = r" \\ ".join(f"& {line.strip()}" for line in lines.strip().splitlines())
    return rf"\begin{{aligned}} {rows} \end{{aligned}}".replace(
        r"\soft{", rf"\textcolor{{{colour}}}{{{{}}"
    )
