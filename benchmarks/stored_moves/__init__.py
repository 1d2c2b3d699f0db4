"""The search that makes xl_mastermind/solver/openings.txt. It is not installed for users."""
