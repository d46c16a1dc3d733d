"""What the tools say in common."""

from softsvm.board.markup import say
from softsvm.board.protocol import Frame
from softsvm.board.slots import CAPTION


def needs_a_boundary() -> Frame:
    return Frame(html={CAPTION: say("This needs a scene with a boundary.")})
