"""A turn game under way: plans, the barrier and resolution. ``play`` joins the parts."""
