"""The names that saved games hold. None may ever change, and nor may the functions' names."""

ADDIN_FILE = "xl_mastermind.xlam"
ADDIN_SHEET = "xl_mastermind.conf"
CALC_SERVICE = "org.xlmastermind.Functions"
EDITION_PROPERTY = "xl-mastermind edition"
FORMAT_PROPERTY = "xl-mastermind format"
CARRIED_PROPERTY = "xl-mastermind carried over"
RULES_LABEL = "xl-mastermind rules: "  # and then the sheet's Design, as JSON
