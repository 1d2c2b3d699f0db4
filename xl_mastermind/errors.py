"""The two ways in which a request can fail. Each message says what happened, and what to do."""


class InputError(ValueError):
    """A code, an option or a history cannot be used."""


class SetupError(Exception):
    """A file, a spreadsheet program or the environment is in the way."""
