"""The continent's own peoples: where they live, whom they meet, and what they do each turn."""
