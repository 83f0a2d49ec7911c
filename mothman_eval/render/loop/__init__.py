"""The optimization loop, for the terminal and as a page."""
