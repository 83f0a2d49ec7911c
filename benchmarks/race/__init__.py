"""The loop, GEPA, MIPROv2 and random search on one real model. docs/study.md has the method."""
