"""Timers, rates and threads, on a clock that a test can replace."""
