"""Shared tables over the REST API."""
