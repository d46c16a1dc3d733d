"""The questions of `softsvm.sources` as native controls. A control's name is its question's key."""

from markupsafe import Markup

from softsvm.board.markup import Content, tag
from softsvm.sources.questions import Number, Pick
from softsvm.words import _, translated


def field(title: str, *control: Content) -> Markup:
    return tag("label", tag("span", title), *control, class_="svm-field")


def select(pick: Pick, *options: Markup) -> Markup:
    title = translated(pick.title)
    return field(title, tag("select", *options, name=pick.key, aria_label=title))


def choice(pick: Pick, answer: str | None) -> Markup:
    options = [tag("option", it, value=it, selected=it == answer) for it in pick.choices]
    if answer is None:
        options.insert(0, tag("option", _("Choose one"), value=""))
    return select(pick, *options)


def usual_answer(pick: Pick) -> str | None:
    return None if pick.usual is None else pick.choices[pick.usual]


def box(number: Number, value: float | None) -> Markup:
    limits = {"min": number.least, "max": number.most}
    control = tag("input", type="number", name=number.key, value=value, **limits)
    return field(translated(number.title), control)


def slider(number: Number) -> Markup:
    title = translated(number.title)
    limits = {"min": number.least, "max": number.most, "step": number.step}
    track = tag(
        "input", type="range", name=number.key, aria_label=title, value=number.usual, **limits
    )
    shown = tag("span", aria_hidden="true", data_unit="%" if number.percent else "")
    return field(title, shown, track)


def message(text: str, role: str = "status") -> Markup:
    return tag("p", text, class_="svm-message", role=role)


def submit(text: str) -> Markup:
    return tag("button", text, type="submit", class_="svm-main")
