"""Trade: its orders, routes, prices and limits, all judged from a view."""
