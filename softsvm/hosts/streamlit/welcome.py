"""Saying where the app is, and opening it in a browser.

Streamlit opens no browser for an `st.App`. Its own message is switched off in config.toml, because
on a server for a room it asks a public service for the machine's address.
"""

import socket
import webbrowser
from ipaddress import ip_address
from threading import Thread

import psutil
from streamlit import config
from streamlit.web.server.server_util import get_url

from softsvm.words import _

EVERY_INTERFACE = (None, "", "0.0.0.0", "::")


def welcome() -> None:
    addresses = [get_url(host) for host in hostnames()]
    for address in addresses:
        print(_("softsvm is at {address}", address=address), flush=True)
    if not config.get_option("server.headless"):
        # Some browsers' commands return only when their window is closed.
        Thread(target=webbrowser.open, args=(addresses[0],), daemon=True).start()


def hostnames() -> list[str]:
    """Those that reach the app. The first is for a browser on this machine."""
    if config.is_manually_set("browser.serverAddress"):
        return [config.get_option("browser.serverAddress")]
    bound = config.get_option("server.address")
    if bound in EVERY_INTERFACE:
        return ["localhost", *network_addresses()]
    if bound == "127.0.0.1":
        return ["localhost"]
    return [f"[{bound}]" if ":" in bound else bound]


def network_addresses() -> list[str]:
    found = (it for interface in psutil.net_if_addrs().values() for it in interface)
    addresses = (ip_address(it.address) for it in found if it.family == socket.AF_INET)
    return [str(it) for it in addresses if not (it.is_loopback or it.is_link_local)]
