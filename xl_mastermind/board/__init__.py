"""The workbook. There is one board: an edition changes only how a formula reaches the scorer."""
