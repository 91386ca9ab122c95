"""The scorecard’s pages."""
