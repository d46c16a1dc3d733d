"""Numbers and small pieces of HTML, written the same way on every page."""

import json
import math
from collections.abc import Iterable
from html import escape

from softsvm.core.solution import Category

SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
CATEGORY_NAMES = {
    Category.outside: "outside",
    Category.on_margin: "on the margin",
    Category.inside: "inside",
    Category.misclassified: "misclassified",
}


def num(value: float, figures: int = 4) -> str:
    if math.isinf(value):
        return "∞" if value > 0 else "−∞"
    text = f"{value + 0.0:.{figures}g}"
    if 10**figures <= abs(float(text)) < 1e7:
        text = f"{value:,.0f}"
    elif "e" in text:
        mantissa, exponent = text.split("e")
        text = f"{mantissa}×10{str(int(exponent)).translate(SUPERSCRIPT)}"
    return text.replace("-", "−")


def vector(values: Iterable[float], figures: int = 4) -> str:
    return f"({', '.join(num(value, figures) for value in values)})"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def tinted(meaning: str, html: str) -> str:
    """In the palette's colour of that name."""
    return f'<span class="svm-{meaning}">{html}</span>'


def facts(rows: Iterable[tuple[str, str]]) -> str:
    """Names beside their values."""
    return f"<dl>{''.join(f'<dt>{name}</dt><dd>{value}</dd>' for name, value in rows)}</dl>"


def mark(label: int, category: Category = Category.inside) -> str:
    """A point's mark as the board draws it. Label 0 stands for either class."""
    colour = f"var(--svm-{('muted', 'positive', 'negative')[label]})"
    fill = "none" if category is Category.outside else colour
    shape = '<path d="M0-5.5 5.5 0 0 5.5-5.5 0Z"' if label < 0 else '<circle r="4.6"'
    extra = {
        Category.on_margin: '<circle r="9" fill="none"/>',
        Category.misclassified: '<path d="M-7-7 7 7M-7 7 7-7"/>',
    }.get(category, "")
    return (
        '<svg class="svm-mark" viewBox="-10 -10 20 20" aria-hidden="true" stroke-width="1.7" '
        f'stroke="var(--svm-ink)">{extra}{shape} fill="{fill}" stroke="{colour}"/></svg>'
    )


def user_text(text: str) -> str:
    """A name from a user, which stays text and cannot turn the words around it."""
    return f"<bdi>{escape(text)}</bdi>"


def table(heads: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f'<th scope="col">{text}</th>' for text in heads)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def stroke(dash: str) -> str:
    """A sample of a line, for a legend."""
    return f'<i class="svm-stroke" data-dash="{dash}"></i>'


def swatch(colour: str, name: str) -> str:
    return f'<span class="svm-swatch"><i style="background:{colour}"></i>{name}</span>'


def button(html: str, **sets: object) -> str:
    """A button that sets fields of the `scene` or the `options`, or a point to `select`."""
    return f'<button type="button" data-set="{escape(json.dumps(sets))}">{html}</button>'


def command(html: str, name: str) -> str:
    """A button that the server answers, with the function of that name in `frames.dispatch`."""
    return f'<button type="button" data-command="{name}">{html}</button>'
