"""Who may open the frame socket, by the settings that guard Streamlit's own."""

from urllib.parse import urlsplit

from streamlit import config
from streamlit.url_util import get_hostname
from streamlit.web.server.starlette.starlette_websocket import is_host_allowed


def admits(origin: str, host: str) -> bool:
    """Whether a page of this origin may connect, when its request has this Host header.

    Streamlit's own test of an origin asks a public service for this machine's address, so only its
    test of the host is used.
    """
    if not is_host_allowed(host):
        return False
    if not config.get_option("server.enableCORS"):
        return True
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    if not page.hostname:
        return False
    return page.netloc.lower() == host.lower() or page.hostname in trusted_hostnames()


def trusted_hostnames() -> set[str | None]:
    """As in Streamlit, the scheme and the port of a listed origin do not count."""
    listed = list(config.get_option("server.corsAllowedOrigins"))
    if config.is_manually_set("browser.serverAddress"):
        listed.append(config.get_option("browser.serverAddress"))
    return {get_hostname(origin.strip()) for origin in listed}
