"""Trade as it is resolved: direct trades, the market, and crates on their way."""
