"""The two ways in which a request can fail. Each message is one sentence or two, for a user."""


class InputError(ValueError):
    """A code, an option or a history cannot be used."""


class SetupError(Exception):
    """A file, a spreadsheet program or the environment is in the way."""
