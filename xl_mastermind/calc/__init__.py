"""The LibreOffice Calc extension: build it, install it, check it."""
