"""The pages at /play/."""
