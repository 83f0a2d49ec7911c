"""The paper's results, worked out again from its authors' files with the public API alone."""
