"""The Excel add-in: build it, install it, check it."""
