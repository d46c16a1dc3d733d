"""Any page, as Streamlit shows it: Data in the sidebar, the board, and the table below."""

from softsvm.board.settings import settings_of
from softsvm.hosts.streamlit import board, data_panel, messages, state, table
from softsvm.pages import PAGES


def show(name: str) -> None:
    page = PAGES[name]
    settings = settings_of(page, state.query())
    if settings["sandbox"] is None:
        data_panel.show()
    board.show(settings)
    if settings["notice"]:
        messages.warn(settings["notice"])
    table.show(page)
