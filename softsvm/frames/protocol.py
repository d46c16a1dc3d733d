"""The messages between the browser and the server. `ui/frontend/types.js` is their other half."""

from typing import Annotated, Any, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from softsvm.figures.traces import Figure
from softsvm.scene.scene import Box, Row, Scene, check_box

Word: TypeAlias = Annotated[str, Meta(max_length=40)]
# Lanes are answered independently: the picture, a long job beside it, and one-off commands.
Lane: TypeAlias = Literal["frame", "job", "command"]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """Settings of the pages that are no part of the scene."""

    label: Literal[-1, 1] = 1  # the class of new points
    tool: Literal["ray", "map", "ranking"] = "ray"
    plot: Literal["alpha", "categories", "width", "seesaw", "errors"] = "alpha"
    derivation_step: Annotated[int, Meta(ge=1, le=8)] = 1
    smo_step: Annotated[int, Meta(ge=0, le=10**6)] = 0
    free_set: bool = True
    lift: bool = False
    present: bool = False
    lesson: Annotated[str, Meta(max_length=255)] = ""
    prediction: int | None = None  # the chosen answer, from 1
    hint: bool = False
    revealed: bool = False


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    lane: Lane
    seq: Annotated[int, Meta(ge=0, lt=2**53)]
    name: Word  # which page, job or command
    scene: Scene
    window: Box  # what the board shows: the scene's view, widened to the board's shape
    page: Word = "playground"  # where the request comes from
    options: Options = Options()
    held: bool = False
    dark: bool = False
    focus: Row | None = None  # the hovered or selected point

    def __post_init__(self) -> None:
        check_box(self.window)


class Job(Struct):
    name: str
    key: str  # changes whenever the job's result would
    lingers: bool  # whether an outdated result stays, dimmed, until the next is ready


class Download(Struct):
    name: str
    text: str  # the file; for PNG and SVG, the Plotly figure that the browser renders


class Frame(Struct, omit_defaults=True):
    figures: dict[str, Figure] = {}  # by the plot's name
    html: dict[str, str] = {}  # by the slot's name; any user's text in it is escaped
    handles: list[tuple[float, float]] = []  # of the user's own line
    allowed: list[str] | None = None  # the only edits that a lesson permits now
    solved: bool = False  # whether a lesson's task is met
    limits: dict[str, int] = {}  # the upper ends of sliders, by their field
    job: Job | None = None  # what the browser should fetch next, to lay under these figures
    progress: float | None = None  # from a job that is not finished
    stops: list[tuple[float, str]] = []  # from the path's job: each event's C, and its words
    link: str | None = None  # at rest: the scene's token for the address, "" if it is too long
    scene: Scene | None = None  # from a command: the scene to go on with
    download: Download | None = None  # from a command
    error: str = ""


class Reply(Struct):
    lane: Lane
    seq: int
    frame: Frame


def as_list(value: Any) -> Any:
    """NumPy's arrays and numbers as Python's. NaN, a gap in a line, is written as null."""
    return value.tolist()


encode = msgspec.json.Encoder(enc_hook=as_list).encode
decode = msgspec.json.Decoder(Request).decode
