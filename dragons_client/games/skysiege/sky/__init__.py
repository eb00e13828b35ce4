"""The sky as it is painted: all but the dragons, their shots and the gauges."""
