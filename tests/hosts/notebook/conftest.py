import json
import os
import subprocess
import sys

import nbformat
import pytest

from driving import ROOT, Hand, free_port, wait_for

SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}


@pytest.fixture
def jupyter_home(tmp_path, monkeypatch):
    """Jupyter reads and writes nothing of the user's, and its kernels import this checkout."""
    for name in ("CONFIG", "DATA", "RUNTIME"):
        monkeypatch.setenv(f"JUPYTER_{name}_DIR", str(tmp_path / name))
    for name in ("JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path / name))
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    for plugin, values in SETTINGS.items():
        package, name = plugin.split(":")
        folder = tmp_path / "JUPYTERLAB_SETTINGS_DIR" / package
        folder.mkdir(parents=True)
        (folder / f"{name}.jupyterlab-settings").write_text(json.dumps(values))
    return tmp_path


class Lab:
    """A notebook that is open in JupyterLab."""

    def __init__(self, page, url, folder):
        self.hand, self.page, self.url, self.folder = Hand(page), page, url, folder
        self.cells = page.locator(".jp-Notebook .jp-Cell")

    def open(self, *sources):
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"name": "python3", "display_name": "Python 3"}
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / "test.ipynb")
        self.page.goto(f"{self.url}/lab/tree/test.ipynb?token=test")
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
        )

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }",
            [name, arguments],
        )

    def kernel(self, script):
        """What this function of JupyterLab's connection to the kernel returns."""
        return self.page.evaluate(
            f"({script})(jupyterapp.shell.currentWidget.sessionContext.session.kernel)"
        )

    def value(self, expression):
        reply = self.kernel(
            f"""async (kernel) => (await kernel.requestExecute(
              {{code: "", user_expressions: {{it: {json.dumps(expression)}}}}}).done).content"""
        )
        return reply["user_expressions"]["it"]["data"]["text/plain"]

    def until(self, condition):
        """A kernel can hear of the hand in one thread while it answers a question in another."""
        for _ in range(100):
            if self.value(f"bool({condition})") == "True":
                return
            self.page.wait_for_timeout(100)
        pytest.fail(f"The kernel never had {condition}.")

    def board(self, cell):
        """The hand for the board under this cell, which is scrolled into view."""
        self.page.evaluate(
            "(cell) => jupyterapp.shell.currentWidget.content.scrollToItem(cell, 'start')", cell
        )
        hand = self.hand.within(f".jp-Cell[data-windowed-list-index='{cell}'] .svm").rest()
        hand.root.scroll_into_view_if_needed()
        return hand


@pytest.fixture
def lab(browser, jupyter_home):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    flags = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--log-level=ERROR"),
        *("--IdentityProvider.token=test", "--expose-app-in-browser", "--LabApp.news_url=None"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    server = subprocess.Popen([sys.executable, "-m", "jupyterlab", *flags], cwd=jupyter_home)
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(60_000)
    try:
        wait_for(f"{url}/api")
        yield Lab(page, url, jupyter_home)
    finally:
        page.close()
        server.terminate()
        server.wait()
