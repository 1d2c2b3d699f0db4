"""import-linter can forbid only the libraries that it is told of. This covers all the others."""

import ast
import subprocess
import sys

from xl_mastermind.calc.extension import build_extension
from xl_mastermind.system.files import unzipped


def test_what_calc_bundles_imports_the_standard_library_only():
    imported = set()
    for name, source in unzipped(build_extension()).items():
        if name.startswith("pythonpath/") and name.endswith(".py"):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    imported |= {alias.name for alias in node.names}
                elif isinstance(node, ast.ImportFrom):
                    imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {
        "xl_mastermind"
    }


def test_building_the_add_in_does_not_import_xlwings():
    script = (
        "import sys, xl_mastermind.cli; from xl_mastermind.excel import addin;"
        "addin.build_addin(addin.ServerSettings('', '')); sys.exit('xlwings' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
