"""ARFF, the format of Weka."""

import re

import arff

from softsvm.data.reading.grid import Grid, check_size

QUOTED = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\""""
ATTRIBUTE = rf"(?im)^(@attribute (?:{QUOTED}|\S+)) +"


def read(text: str) -> Grid:
    # The library knows no tabs, trailing comments, weights or dates, and it truncates integers.
    text = re.sub(rf"({QUOTED})|%.*|,[ \t]*\{{[\d.]+\}}", r"\1", text)
    text = re.sub(r"(?m)^[^@,{\n]+$", lambda row: re.sub(r"\t+", ",", row[0].strip()), text)
    text = re.sub(r"(?m)^ *(@\w+) +", r"\1 ", text.replace("\t", " "))
    text = re.sub(ATTRIBUTE + r"date\b.*", r"\1 string", text)
    text = re.sub(ATTRIBUTE + r"(integer|real|numeric)\b.*", r"\1 real", text)
    check_size(text.count("\n"), len(re.findall(ATTRIBUTE, text)))
    content = arff.loads(text)
    rows = [["" if value is None else value for value in row] for row in content["data"]]
    return Grid(rows, header=[name for name, _ in content["attributes"]])
