"""The real data sets, which the build writes out because a browser has no scikit-learn."""

from functools import cache
from importlib.resources import files

import msgspec
import numpy as np

from softsvm.board.protocol import encode
from softsvm.data.samples import SAMPLES, Sample, sample

PATH = "hosts/static/data/samples.json"  # under the package


def samples_file() -> bytes:
    return encode({name: sample(name) for name in SAMPLES})


@cache
def baked_sample(name: str) -> Sample:
    fields = msgspec.json.decode((files("softsvm") / PATH).read_bytes())[name]
    return Sample(**fields | {key: np.array(fields[key]) for key in ("values", "target")})
