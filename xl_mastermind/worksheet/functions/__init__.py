"""Each worksheet function: its one declaration, and its short body."""
