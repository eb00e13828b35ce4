"""Trade: deals, the market, tolls, and the crates under way."""
