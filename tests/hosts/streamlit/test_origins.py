"""Who may open the frame socket."""

import socket
from unittest.mock import Mock

import pytest
from streamlit import config, net_util
from streamlit.testing.v1.util import patch_config_options
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from driving import Server
from softsvm.hosts.streamlit.origins import admits

DEFAULTS = {"server.allowedHosts": [], "server.corsAllowedOrigins": [], "server.enableCORS": True}
HOSTS = {"server.allowedHosts": ["*.course.test"]}
ORIGINS = {"server.corsAllowedOrigins": ["https://course.test"]}
NO_CORS = {"server.enableCORS": False}


@pytest.fixture(autouse=True)
def _no_lookup(monkeypatch):
    for name in ("get_internal_ip", "get_external_ip"):
        monkeypatch.setattr(net_util, name, Mock(side_effect=AssertionError(name)))


@pytest.mark.parametrize(
    ("settings", "origin", "host", "admitted"),
    [
        ({}, "http://room.test:8501", "Room.test:8501", True),
        ({}, "http://room.test:8502", "room.test:8501", False),
        ({}, "http://[", "room.test", False),
        ({}, "", "", False),
        (HOSTS, "https://svm.course.test:8443", "svm.course.test:8443", True),
        (HOSTS, "http://other.test", "other.test", False),
        (ORIGINS, "https://course.test", "127.0.0.1:8501", True),
        (ORIGINS, "http://course.test:8080", "127.0.0.1:8501", True),
        (ORIGINS, "https://course.test.other.test", "127.0.0.1:8501", False),
        (ORIGINS | HOSTS, "https://course.test", "127.0.0.1:8501", False),
        (NO_CORS, "http://other.test", "room.test", True),
        (NO_CORS | HOSTS, "http://other.test", "other.test", False),
    ],
)
def test_streamlits_settings_decide_who_is_admitted(settings, origin, host, admitted):
    with patch_config_options(DEFAULTS | settings):
        assert admits(origin, host) is admitted


def test_the_address_that_the_server_is_told_it_has_is_trusted(monkeypatch):
    monkeypatch.setattr(config, "is_manually_set", lambda name: name == "browser.serverAddress")
    with patch_config_options(DEFAULTS | {"browser.serverAddress": "course.test"}):
        assert admits("https://course.test", "127.0.0.1:8501")


def test_the_frame_socket_follows_the_servers_flags():
    def greeted(host, origin):
        with (
            socket.create_connection(("127.0.0.1", server.port)) as line,
            connect(f"ws://{host}/live/frames", sock=line, origin=origin, proxy=None) as frames,
        ):
            frames.send("ping")
            return frames.recv(30)

    flags = ("--server.allowedHosts=room.test", "--server.corsAllowedOrigins=https://course.test")
    with Server(*flags) as server:
        assert greeted("room.test", "https://course.test") == "pong"
        with pytest.raises(InvalidStatus, match="403"):
            greeted("other.test", "http://other.test")
