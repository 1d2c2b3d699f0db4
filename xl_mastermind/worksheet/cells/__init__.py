"""Read a cell as a code, as symbols or as an option."""
