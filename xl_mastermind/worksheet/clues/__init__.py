"""Read a score, however it is written."""
