"""The places that only this page has."""

from softsvm.board.slots import Plot, Slot

CURVES = Plot("curves")
GRID = Plot("grid")
REMARK = Slot("remark")
