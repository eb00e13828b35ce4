"""The wire protocol: messages, their codec and their limits."""
