instruction: Pick the best choice.
system: Be brief.
