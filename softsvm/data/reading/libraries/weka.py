"""ARFF, the format of Weka."""

import re

import arff

from softsvm.data.reading.grid import Grid, as_cells, check_size


def arff_grid(text: str) -> Grid:
    check_size(text.count("\n"), len(re.findall(r"^[ \t]*@attribute\s", text, re.I | re.M)))
    # The library wants a space after each keyword, and knows no dates: they are read as text.
    text = re.sub(r"(?im)^[ \t]*(@\w+)[ \t]+", r"\1 ", text)
    text = re.sub(
        r"(?im)^(@attribute (?:'[^']*'|\"[^\"]*\"|\S+))[ \t]+date\b.*", r"\1 string", text
    )
    content = arff.loads(text)
    return Grid(as_cells(content["data"]), header=[name for name, _ in content["attributes"]])
