"""Whatever is damaged, each of our readers ends in a result or a clear error."""

import base64
import copy
import json
import zlib
from contextlib import suppress

import msgspec
import numpy as np
from files import SAME
from hypothesis import given, settings
from hypothesis import strategies as st

from framing import SCENES, request
from softsvm import InputError, read_points
from softsvm.frames.dispatch import MAKERS, make_frame
from softsvm.frames.protocol import decode, encode
from softsvm.scene.link import from_file, from_token, to_file, to_token
from softsvm.scene.scene import Scene

SCENE = SCENES["interval"].but(suspects=(1,), ghost=(1, 1, 0), guess=(0, 0, 1, 1, 0.5))
FILES = [it if isinstance(it, bytes) else it.encode() for it in SAME.values()]
ODD_VALUES = [None, True, "", "<x>", [], {}, -1, 0, 1, 5, 1e-300, 1e-30, 1e15, -1e15, 1e300, 2**70]


@st.composite
def damaged(draw, originals):
    data = bytearray(draw(st.sampled_from(originals)))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        insert = draw(
            st.binary(max_size=3) | st.text(',;\t\n "#-.:e019', max_size=4).map(str.encode)
        )
        data[at : at + draw(st.sampled_from([0, 1, 3, 10_000]))] = insert
    return bytes(data)


@st.composite
def with_odd_values(draw, content):
    """Valid JSON, with one or two values anywhere in it replaced."""
    content = copy.deepcopy(content)
    for _ in range(draw(st.integers(1, 2))):
        parent, node = None, content
        while isinstance(node, dict | list) and node:
            key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
            parent, node = node, node[key]
        parent[key] = draw(st.sampled_from(ODD_VALUES))
    return content


@settings(max_examples=600)
@given(damaged(FILES))
def test_a_damaged_data_file(data):
    with suppress(InputError):
        points = read_points(data)
        assert np.isfinite(points.X).all()
        assert points.X.shape == (len(points.y), 2)


@given(damaged([to_token(SCENE).encode()]))
def test_a_damaged_link_never_opens_as_another_scene(data):
    with suppress(InputError):
        assert from_token(data.decode("latin-1")) == SCENE


@given(damaged([to_file(SCENE).encode()]))
def test_a_damaged_scene_file(data):
    with suppress(InputError):
        assert isinstance(from_file(data), Scene)


@settings(max_examples=500)
@given(
    with_odd_values(json.loads(encode(SCENE))),
    st.sampled_from(
        [(lane, name) for lane in MAKERS for name in MAKERS[lane] if name not in ("html", "map")]
    ),
)
def test_a_link_is_refused_or_its_scene_can_be_drawn(content, target):
    token = "1." + base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()
    with suppress(InputError), np.errstate(all="ignore"):
        lane, name = target
        page = name if lane == "frame" else "playground"
        frame = make_frame(
            request(name, from_token(token), lane, 1, page=page, lesson="units", prediction=1), {}
        )
        assert encode(frame)


@given(with_odd_values(json.loads(encode(request("smo", SCENE)))))
def test_a_damaged_message(content):
    with suppress(msgspec.DecodeError, InputError), np.errstate(all="ignore"):
        assert encode(make_frame(decode(json.dumps(content)), {}))
