"""Keep a current Python from two parts of Windows that Wine 8 lacks."""

import _winapi
import sys

vars(_winapi).pop("CopyFile2", None)
sys.modules["_wmi"] = None  # it calls VariantToString
