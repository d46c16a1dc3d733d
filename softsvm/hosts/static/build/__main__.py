"""`python -m softsvm.hosts.static.build [FOLDER]`, which `make site` runs."""

import argparse
import subprocess
import sys
from pathlib import Path

from softsvm.core.errors import InputError
from softsvm.hosts.static.build.site import write_site

parser = argparse.ArgumentParser(description="Write softsvm as a static site.")
parser.add_argument("folder", nargs="?", type=Path, default=Path("dist/web"))
folder = parser.parse_args().folder
try:
    write_site(folder)
except (InputError, subprocess.CalledProcessError) as error:
    sys.exit(str(error))
print(f"The site is in {folder}. To try it: python -m http.server -b 127.0.0.1 -d {folder}")
