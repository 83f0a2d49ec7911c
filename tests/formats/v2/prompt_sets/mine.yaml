instruction: Pick the best choice.
