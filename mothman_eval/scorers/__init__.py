"""Scorers, each of which turns a reply into a Score."""
