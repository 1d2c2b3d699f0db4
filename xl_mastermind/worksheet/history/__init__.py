"""Turn ranges into a board and its turns."""
