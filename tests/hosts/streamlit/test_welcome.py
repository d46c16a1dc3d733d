"""What the app says and opens as it starts."""

import socket
import sys
import time
import tomllib
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
from streamlit import net_util
from streamlit.testing.v1.util import patch_config_options
from streamlit.web import bootstrap

from driving import ROOT, Server
from softsvm.hosts.streamlit import welcome

# Those of the command in docs/deployment.md. No socket is opened with them.
CLASS = {"server.address": "0.0.0.0", "server.headless": True, "browser.serverPort": 8501}


@pytest.fixture
def lookup(monkeypatch):
    lookup = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    return lookup


def test_the_apps_settings_keep_streamlit_from_looking_up_the_machines_address(lookup):
    def lookups(hidden):
        lookup.reset_mock()
        with patch_config_options(CLASS | {"logger.hideWelcomeMessage": hidden}):
            bootstrap._print_url(is_running_hello=False)
        return lookup.call_count

    ours = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text())
    assert (lookups(False), lookups(ours["logger"]["hideWelcomeMessage"])) == (2, 0)


def test_a_class_server_names_its_interfaces_and_opens_no_browser(lookup, monkeypatch, capsys):
    interfaces = {
        "lo": [SimpleNamespace(family=socket.AF_INET, address="127.0.0.1")],
        "wifi": [
            SimpleNamespace(family=socket.AF_INET, address="192.0.2.7"),
            SimpleNamespace(family=psutil.AF_LINK, address="00:00:5e:00:53:01"),
        ],
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: interfaces)
    monkeypatch.setattr(welcome, "Thread", opener := Mock())
    with patch_config_options(CLASS):
        welcome.welcome()
    assert capsys.readouterr().out.splitlines() == [
        "softsvm is at http://localhost:8501",
        "softsvm is at http://192.0.2.7:8501",
    ]
    assert (lookup.call_count, opener.call_count) == (0, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for a browser is a shell script")
def test_on_a_desktop_the_app_opens_in_the_users_browser(monkeypatch, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    browser.chmod(0o700)
    opened.touch()
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("HOME", str(tmp_path))  # on a desktop, Streamlit may write there
    with Server("--server.headless=false") as server:
        for _ in range(300):
            if opened.read_text():
                break
            time.sleep(0.1)
    assert opened.read_text() == f"http://localhost:{server.port}\n"
