"""TLS, frames and the routing of requests."""
