"""A live game under way: commands, ticks and frames. ``play`` joins the parts."""
