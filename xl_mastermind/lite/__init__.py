"""The functions as one main.py for xlwings Lite, which runs in Excel on a Mac and the web."""
