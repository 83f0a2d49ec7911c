"""One module for each method. Each has `optimize(entry)`, which returns the prompt it found."""
