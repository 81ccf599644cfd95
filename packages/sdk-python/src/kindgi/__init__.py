"""Client for the Kindgi API. Import from `kindgi.client`."""

__version__ = "0.1.0"
