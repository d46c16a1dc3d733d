"""A user's file: the questions that it leaves, its preview, and the points that are picked."""

from dataclasses import dataclass
from typing import NamedTuple

from softsvm.core.errors import InputError
from softsvm.data.points import FilePoints
from softsvm.data.reading.choosing import choose
from softsvm.data.reading.classes import Classes, first_is_positive
from softsvm.data.reading.exported import is_our_export
from softsvm.data.reading.grid import ChoiceError
from softsvm.data.reading.roles import feature_columns, label_columns, likely_label
from softsvm.data.reading.table import Column, Table
from softsvm.scene.scene import MOST_POINTS
from softsvm.sources.questions import LARGEST_SEED, Ask, Number, Pick
from softsvm.words import _, later

PREVIEW = 5, 40  # rows and columns
QUESTIONS = {
    "sheet": later("Several sheets hold a table. Which one?"),
    "decimal": later("The numbers can be read in two ways. Which is the decimal mark?"),
}
# For a file with more points than the board holds.
SAMPLE_SIZE = Number("size", later("Points in the sample"), 2, MOST_POINTS, 1_000, step=100)
SAMPLE_SEED = Number("seed", later("Seed of the sample"), 0, LARGEST_SEED, 0)


def question_of(error: ChoiceError) -> Pick:
    """Its key is the argument of `read_table` that takes the answer."""
    return Pick(error.argument, QUESTIONS[error.argument], error.choices, usual=None)


def preview(table: Table) -> dict[str, list[str]]:
    rows, columns = PREVIEW
    return {column.name: column.cells[:rows] for column in table.columns[:columns]}


@dataclass(frozen=True, eq=False)
class Survey:
    """What a table offers. That takes a while to find, so a host keeps it."""

    table: Table
    usual: FilePoints | InputError  # its reading with nothing picked
    labels: dict[Column, Classes]  # the columns that could be the label

    @property
    def is_plain(self) -> bool:
        """A plain file goes straight to the board, and follows its pickers."""
        return isinstance(self.usual, FilePoints) and len(self.usual.y) <= MOST_POINTS


def survey_of(table: Table) -> Survey:
    usual: FilePoints | InputError
    try:
        usual = choose(table)
    except InputError as error:
        usual = error
    return Survey(table, usual, label_columns(table))


class Picked(NamedTuple):
    """The arguments of `choose`, after the table."""

    features: tuple[str, str] | None = None
    label: str | None = None
    classes: tuple[str, str] | None = None


def ask_for_columns(survey: Survey, ask: Ask) -> Picked:
    """The label, then two features, then two classes if the label has more."""
    if isinstance(survey.usual, FilePoints) and is_our_export(survey.table):
        return Picked()
    label = ask_for_label(survey, ask)
    features, classes = feature_names(survey.table, label), survey.labels[label]

    def pick(key: str, title: str, choices: list[str], usual: int) -> str:
        return ask(Pick(f"{key} {label.name}", title, choices, usual))

    axes = pick("across", later("Across"), features, 0), pick("up", later("Up"), features, 1)
    if len(classes.names) > 2:
        negative = pick("negative", later("Class −1"), classes.names, 0)
        positive = pick("positive", later("Class +1"), classes.names, 1)
    elif first_is_positive(*classes.keys):
        positive, negative = classes.names
    else:
        negative, positive = classes.names
    return Picked(axes, label.name, (negative, positive))


def ask_for_label(survey: Survey, ask: Ask) -> Column:
    table, labels = survey.table, list(survey.labels)
    likely = likely_label(table, survey.labels)
    if isinstance(survey.usual, InputError) and (
        likely not in labels or len(feature_columns(table, likely)) < 2
    ):
        raise survey.usual
    names = [column.name for column in labels]
    usual = labels.index(likely) if likely in labels else 0
    return labels[names.index(ask(Pick("label", later("Label"), names, usual)))]


def feature_names(table: Table, label: Column) -> list[str]:
    names = [column.name for column in feature_columns(table, label)]
    # An id can still be chosen, in case it was none.
    names += [
        it.name for it in table.columns if it.is_numeric and it.name not in (*names, label.name)
    ]
    if len(names) < 2:
        raise InputError(
            _(
                "With {label!r} as the label, fewer than two numeric columns are left.",
                label=label.name,
            )
        )
    return names
