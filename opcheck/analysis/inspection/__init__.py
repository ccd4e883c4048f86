"""Searches behind the warnings that follow from a model itself."""
