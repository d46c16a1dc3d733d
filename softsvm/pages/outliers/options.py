"""The page's own setting."""

from typing import Literal

from softsvm.board.protocol import Options


class OutlierOptions(Options, frozen=True):
    tool: Literal["ray", "map", "ranking"] = "ray"  # also the name of its job
