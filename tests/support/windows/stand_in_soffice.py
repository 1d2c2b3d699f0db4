"""soffice.exe or soffice.com, which notes its own name and its arguments."""

import json
import sys
from pathlib import Path

Path("C:/soffice.part").write_text(json.dumps([Path(sys.argv[0]).name, *sys.argv[1:]]))
Path("C:/soffice.part").rename("C:/soffice.json")
