"""The loop, GEPA, MIPROv2 and random search on one real model: docs/methods/optimizer.md.

CLINC150's intents are sorted by a hash. The first 15 were for tuning, and the next two sets of 15
are for the race. Tuning had few draws, so its results are only hints:

- Examples even by label scored 48.3, against about 53 for a random draw, and 55.3 without the
  questions that name their label. The loop does the last.
- With the examples of one label side by side, the model repeats that label, so labels take turns.
- Swapping failed questions in gained nothing here, but it finds the simulation's puns, so it is one
  candidate.
"""
