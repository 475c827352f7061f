"""The Consul turn."""
