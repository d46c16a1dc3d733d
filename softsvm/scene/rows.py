"""Which row of an edited table is which row of the original."""

from difflib import SequenceMatcher

from softsvm.core.arrays import Floats


def matching_rows(before: Floats, after: Floats) -> dict[int, int]:
    """Each old row's new number. Between unchanged rows, the changed ones pair off in order."""
    old, new = (list(map(tuple, X.tolist())) for X in (before, after))
    rows: dict[int, int] = {}
    for _kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        rows.update(zip(range(start, end), range(new_start, new_end), strict=False))
    return rows
