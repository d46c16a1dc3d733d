"""What the `readers` do with a file.

Between the survey and the picks the server keeps the table packed, and never opens it: to unpack
millions of cells would hold up everyone's frames. Only a reader's own pickle is ever loaded.
"""

import pickle
from typing import NamedTuple

from softsvm.data.points import FilePoints
from softsvm.data.reading.choosing import choose
from softsvm.data.reading.reader import read_table
from softsvm.sources.files import Picked, Survey, survey_of
from softsvm.sources.opening import Manner


class Surveyed(NamedTuple):
    survey: Survey
    packed_table: bytes


def surveyed(data: bytes, manner: Manner) -> Surveyed:
    table = read_table(data, *manner)
    return Surveyed(survey_of(table), pickle.dumps(table))


def chosen(packed_table: bytes, picked: Picked) -> FilePoints:
    return choose(pickle.loads(packed_table), *picked)
