"""The frame socket's guards, on a server of the tests' own."""

import gzip
import json
import tomllib
from http.client import HTTPConnection

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from driving import ROOT
from framing import SCENES, request
from softsvm.board.files import plotly_file
from softsvm.board.protocol import encode

GOOD = encode(request("playground", SCENES["two points"])).decode()


def socket_of(server, origin=None):
    address = f"ws://127.0.0.1:{server.port}/live/frames"
    return connect(
        address, origin=server.url if origin is None else origin or None, proxy=None, max_queue=None
    )


def test_a_request_is_answered_with_its_own_scene(server):
    with socket_of(server) as first, socket_of(server) as second:
        first.send(GOOD)
        second.send(encode(request("playground", SCENES["vertical"])).decode())
        assert "0.400000" in first.recv(30)
        assert "0.125000" in second.recv(30)


def test_of_a_burst_of_requests_the_last_is_answered_and_stale_ones_are_dropped(server):
    answered = []
    with socket_of(server) as socket:
        for seq in range(100):
            socket.send(GOOD.replace('"seq":0', f'"seq":{seq}'))
        while 99 not in answered:
            answered.append(json.loads(socket.recv(30))["seq"])
    assert answered == sorted(answered)
    assert len(answered) < 100


@pytest.mark.parametrize("origin", ["", "null", "http://127.0.0.1:1", "http://other.invalid"])
def test_only_the_apps_own_origin_is_accepted(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(server, origin)


@pytest.mark.parametrize(
    ("messages", "code", "reason"),
    [
        ([GOOD.replace('"C":1.0', '"C":0')], 1007, "scene.C"),
        (["hello"], 1007, "malformed"),
        ([GOOD + " " * 750_000], 1009, "750,000"),
        ([GOOD] * 1500, 1008, "a second"),
    ],
    ids=["scene", "json", "size", "rate"],
)
def test_a_message_past_a_limit_closes_the_socket_with_the_reason(server, messages, code, reason):
    def converse(socket):
        for message in messages:
            socket.send(message)
        while socket.recv(30):
            pass

    with socket_of(server) as socket, pytest.raises(ConnectionClosed) as closed:
        converse(socket)
    assert closed.value.rcvd.code == code
    assert reason in closed.value.rcvd.reason


def test_an_unknown_name_gets_an_error_frame(server):
    with socket_of(server) as socket:
        socket.send(GOOD.replace('"name":"playground"', '"name":"nothing"'))
        assert "no frame called" in json.loads(socket.recv(30))["frame"]["error"]


def test_the_app_listens_on_loopback_and_sends_no_statistics_by_default(server):
    config = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert (config["server"]["address"], config["browser"]["gatherUsageStats"]) == (
        "127.0.0.1",
        False,
    )
    listening = [
        it.laddr.ip
        for it in psutil.Process(server.process.pid).net_connections()
        if it.status == "LISTEN"
    ]
    assert listening == ["127.0.0.1"]


def test_plotly_is_the_same_packed_and_plain(server):
    def fetched(encoding):
        link = HTTPConnection("127.0.0.1", server.port)
        link.request("GET", "/live/plotly.min.js?1", headers={"Accept-Encoding": encoding})
        return link.getresponse().read()

    assert gzip.decompress(fetched("gzip")) == fetched("identity") == plotly_file().read_bytes()
