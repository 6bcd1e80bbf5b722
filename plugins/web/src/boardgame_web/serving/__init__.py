"""The network: addresses, routes and connections."""
