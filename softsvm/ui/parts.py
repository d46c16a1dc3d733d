"""The HTML that a page arranges around its board. The browser wires it up by data attributes:

data-slot     filled with a frame's HTML of that name
data-plot     draws a frame's figure of that name
data-bind     a control for a field, such as `scene.C` or `options.label`
data-action   a button that the browser handles itself
data-command  a button that the server answers
data-set      a button that sets fields
data-moves    a button that steps or plays a slider
"""

import math
from collections.abc import Mapping
from html import escape

from softsvm.frames.text import button, mark
from softsvm.frames.text import command as command
from softsvm.scene.scene import LONGEST_QUESTION, SLIDER_C, TYPED_C

LAYERS = {
    "margins": "Margins",
    "slack": "Slack",
    "xi": "ξ labels",
    "alpha": "α labels",
    "size": "Size by α",
    "w": "The vector w",
}
DOWNLOAD_TITLES = {
    "scene": "Scene file",
    "csv": "Points and results, CSV",
    "script": "scikit-learn script",
    "png": "Figure, PNG",
    "svg": "Figure, SVG",
    "html": "Figure, HTML",
}
HINT = (
    "Click or tap to add a point (Shift: the other class). Drag a point to move it, "
    "or the board to pan. Scroll or pinch to zoom."
)
KEYS = (
    "Keys: N and P select a point, arrows move it, A adds one, "
    "F flips, Delete removes, H picks a handle."
)


def slot(name: str, tag: str = "div") -> str:
    return f'<{tag} class="svm-{name}" data-slot="{name}"></{tag}>'


def plot(name: str, description: str, drags: str = "") -> str:
    """A drag in it moves the slider of the field `drags`. It is hidden while it has no figure."""
    more = f' data-drags="{drags}"' if drags else ""
    return f'<div class="svm-plot" data-plot="{name}" role="img" aria-label="{description}"{more}></div>'


def row(*parts: str, kind: str = "row") -> str:
    return f'<div class="svm-{kind}">{"".join(parts)}</div>'


def action(text: str, name: str, label: str = "") -> str:
    named = f' aria-label="{label}" title="{label}"' if label else ""
    return f'<button type="button" data-action="{name}"{named}>{text}</button>'


def job_slot() -> str:
    return row('<progress value="0" aria-label="Progress"></progress>', slot("caption"), kind="job")


def transport(field: str, unit: str) -> str:
    """Step back, play and step, for the slider of this field."""
    buttons = (
        f'<button type="button" data-moves="{field}" data-way="{way}">{text}</button>'
        for way, text in ((-1, f"Previous {unit}"), (0, "Play"), (1, f"Next {unit}"))
    )
    return row(*buttons, kind="group")


def menu(title: str, *parts: str) -> str:
    return (
        f'<details class="svm-menu"><summary>{title}</summary><div>{"".join(parts)}</div></details>'
    )


def switch(text: str, field: str, member: str = "") -> str:
    """A checkbox for a flag, or for whether `member` is in a list."""
    value = f' value="{member}"' if member else ""
    return f'<label class="svm-switch"><input type="checkbox" data-bind="{field}"{value}>{text}</label>'


def choice(title: str, field: str, options: Mapping[str, str] | Mapping[int, str]) -> str:
    buttons = "".join(
        f'<label><input type="radio" name="{field}" data-bind="{field}" value="{value}">{text}</label>'
        for value, text in options.items()
    )
    return f'<div class="svm-choice" role="radiogroup" aria-label="{title}">{buttons}</div>'


def slider(
    name: str,
    field: str,
    limits: tuple[float, float],
    *,
    step: float | None = None,
    typed: tuple[float, float] | None = None,
    kernels: str = "",
) -> str:
    """A slider with a box for a typed value. Without a `step` it is logarithmic.

    If `kernels` are named, it is shown only with one of them.
    """
    only = f' data-kernels="{kernels}"' if kernels else ""
    low, high = limits if step else map(math.log10, limits)
    least, most = typed or limits
    scale = f'step="{step}"' if step else 'step="0.01" data-log'
    return (
        f'<div class="svm-slider"{only}><b aria-hidden="true">{name}</b>'
        f'<span><input type="range" aria-label="{name}" data-bind="{field}" min="{low:g}" max="{high:g}" '
        f"{scale}></span>"
        f'<span><input type="text" inputmode="decimal" aria-label="Typed value of {name}" '
        f'data-bind="{field}" data-name="{name}" data-least="{least}" data-most="{most}"'
        f"{' data-whole' * (step == 1)}></span></div>"
    )


def c_slider() -> str:
    return slider("C", "scene.C", SLIDER_C, typed=TYPED_C)


def hard_switch() -> str:
    return switch("Hard margin, C = ∞", "scene.hard")


def c_row() -> str:
    return row(c_slider(), hard_switch(), kind="c-row")


def present_button() -> str:
    return button("Present", options={"present": True})


def class_picker() -> str:
    classes = {1: mark(1) + slot("positive", "span"), -1: mark(-1) + slot("negative", "span")}
    return row(
        '<span class="svm-muted">Add</span>',
        choice("Class of new points", "options.label", classes),
    )


def history_buttons() -> str:
    return row(action("Undo", "undo"), action("Redo", "redo"), kind="group")


def share_menu() -> str:
    downloads = (command(text, name) for name, text in DOWNLOAD_TITLES.items())
    homework = (
        '<small>For homework</small><textarea data-bind="scene.question" aria-label="Question" rows="2" '
        f'maxlength="{LONGEST_QUESTION}" placeholder="A question to show with the scene"></textarea>'
        + switch("Hide the solution", "scene.hidden")
    )
    return menu(
        "Share", homework, action("Copy link", "copyLink"), "<small>Download</small>", *downloads
    )


def toolbar(*extra: str, layers: Mapping[str, str] = LAYERS) -> str:
    return "".join(
        [
            class_picker(),
            row(
                action("Flip", "flip"),
                action("Delete", "remove"),
                action("Clear", "clear"),
                kind="group",
            ),
            history_buttons(),
            row(
                action("−", "zoomOut", "Zoom out"),
                action("+", "zoomIn", "Zoom in"),
                command("Fit", "fit"),
                kind="group",
            ),
            menu(
                "Layers",
                *(switch(text, "scene.layers", name) for name, text in layers.items()),
                switch("Equal axes", "scene.equal_axes"),
            ),
            *extra,
            share_menu(),
            present_button(),
        ]
    )


def stage(tools: str, under: str, side: str, hint: str) -> str:
    """The board with its tools above, its controls below and one panel beside it."""
    leave = button("End presentation", options={"present": False})
    return (
        f'<div class="svm-tools">{tools}</div>'
        '<div class="svm-stage"><div class="svm-plot" data-plot="board" data-testid="board" '
        'tabindex="0" role="application" aria-label="Board" aria-describedby="svm-summary svm-keys"></div>'
        f"{slot('question')}{slot('inspector')}"
        f'<div class="svm-leave">{leave}</div><div class="svm-notice" role="status"></div>'
        '<p class="svm-summary" id="svm-summary" data-slot="summary" role="status"></p></div>'
        f'<div class="svm-under">{slot("axes")}{slot("legend")}{under}'
        f'<p class="svm-hint"><span>{escape(hint)}</span><span id="svm-keys">{KEYS}</span></p></div>'
        f'<div class="svm-aside"><div class="svm-side">{side}</div></div>'
    )
