"""The names that saved games hold. Like the functions' names, they may never change."""

ADDIN_FILE = "xl_mastermind.xlam"
ADDIN_SHEET = "xl_mastermind.conf"
CALC_SERVICE = "org.xlmastermind.Functions"
EDITION_PROPERTY = "xl-mastermind edition"
FORMAT_PROPERTY = "xl-mastermind format"
FORMAT_VERSION = 6  # the one exception: docs/architecture.md says when to raise it
RULES_LABEL = "xl-mastermind rules: "  # and then the sheet's Design and format, as JSON

# A mark is the whole text of a cell. The board writes it, and saved/ finds its way by it.
GAME_MARK = "FirstSecret"  # the label of a hidden cell on each game sheet
END_MARK = "guess_fault"  # the label of a hidden column, in the first row under the board
GUESSES_MARK = "give up~"  # a decoy under the guesses; the secrets have the last two symbols
RECORD_MARK = "Most wins in a row"
BREAKER_MARK = "CodesLeft"  # the label of a hidden cell
SCORER_MARK = "← secret"
