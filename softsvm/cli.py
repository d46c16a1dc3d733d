"""The `softsvm` command: `streamlit run app.py` from any folder, with Streamlit's own flags."""

import sys
from pathlib import Path

from softsvm.hosts.streamlit.launch import launch


def main() -> None:
    package = Path(__file__).parent
    # A wheel carries the app inside the package; a checkout has it alongside.
    site = package / "site" if (package / "site").is_dir() else package.parent
    launch(site / "app.py", sys.argv[1:])
