"""The page's own setting."""

from typing import Literal

from softsvm.board.protocol import Options


class ValidationOptions(Options, frozen=True):
    validation_tool: Literal["curves", "grid", "left_out"] = "curves"
