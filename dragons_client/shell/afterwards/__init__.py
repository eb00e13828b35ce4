"""Looking back on a finished game of any kind: its charts and its replay."""
