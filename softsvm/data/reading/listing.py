"""Lists of things, to fill a place in a message."""

from collections.abc import Iterable

MOST_NAMES = 40


def listed(items: Iterable[object], most: int) -> str:
    texts = list(map(str, items))
    return ", ".join([*texts[:most], "…"] if len(texts) > most else texts)


def quoted(names: Iterable[str]) -> str:
    return listed(map(repr, names), MOST_NAMES)
