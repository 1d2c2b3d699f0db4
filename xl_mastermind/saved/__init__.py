"""Saved workbooks: read what people typed in them, and carry it into a new one."""
