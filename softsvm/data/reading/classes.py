"""The classes in a column, and which of two is the positive one."""

import math
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

import numpy as np

from softsvm.core.arrays import Indices
from softsvm.data.reading.table import Column

YES = {
    "yes", "y", "true", "t", "positive", "pos", "+", "ja", "wahr",
    "waar", "oui", "vrai", "sí", "si", "sì", "sim", "verdadero", "verdadeiro",
    "vero", "tak", "prawda", "ano", "igen", "evet", "kyllä", "da", "да",
    "так", "истина", "ναι", "是", "是的", "对", "真", "有", "正",
    "正例", "阳性", "はい", "예", "네", "نعم", "כן", "हाँ", "हां",
    "ใช่", "có", "ya",
}  # fmt: skip
NO = {
    "no", "n", "false", "negative", "neg", "nein", "non", "não", "нет",
    "否", "无", "負", "负", "いいえ",
}  # fmt: skip
NEGATION = r"(not|non|no|nicht|kein|keine|pas|não|sin|не|un|不|非|未|无|没有?)[ _-]?"


class Classes(NamedTuple):
    names: list[str]  # numbers in rising order, then words in sorted order
    keys: list[float | str]
    codes: Indices  # each row's position in `names`; −1 for an empty cell

    def code_of(self, name: str | float) -> int | None:
        alike = (k for k, it in enumerate(self.names) if folded(it) == folded(str(name)))
        return self.keys.index(name) if name in self.keys else next(alike, None)


def folded(word: str) -> str:
    """The same for every spelling that differs only in case, spacing, width or a full stop."""
    text = " ".join(unicodedata.normalize("NFKC", word).casefold().split())
    return text.removesuffix(".") or text


def classes_of(column: Column) -> Classes:
    spellings = Counter(column.cells)
    numbers = dict(zip(column.cells, column.numbers.tolist(), strict=True))
    empty = {column.cells[row] for row in np.flatnonzero(column.missing)}
    if spellings.keys() >= {"+", "-"}:
        empty.discard("-")
    key_of: dict[str, float | str] = {
        cell: folded(cell) if math.isnan(number) else number
        for cell, number in numbers.items()
        if cell not in empty
    }
    keys = sorted(set(key_of.values()), key=lambda key: (isinstance(key, str), key))
    commonest = {
        key_of[cell]: cell for cell, _ in reversed(spellings.most_common()) if cell in key_of
    }
    names = [
        unicodedata.normalize("NFC", " ".join(commonest[key].split()))
        if isinstance(key, str)
        else f"{key + 0.0:.15g}"
        for key in keys
    ]
    position = {key: code for code, key in enumerate(keys)}
    code_of = {cell: position[key] for cell, key in key_of.items()}
    return Classes(names, keys, np.array([code_of.get(cell, -1) for cell in column.cells]))


def first_is_positive(first: float | str, second: float | str) -> bool:
    """For two keys in sorted order, where the later is positive unless the words say otherwise."""
    if not isinstance(first, str) or not isinstance(second, str):
        return False
    if (first in YES) != (second in YES):
        return first in YES
    return (second in NO and first not in NO) or bool(
        re.fullmatch(NEGATION + re.escape(first), second)
    )
