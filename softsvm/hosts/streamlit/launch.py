"""Starting Streamlit."""

from collections.abc import Sequence
from pathlib import Path

from streamlit.web import cli


def launch(script: Path, flags: Sequence[str]) -> None:
    cli.main(["run", str(script), *flags], prog_name="streamlit")
