instruction: Answer briefly.
settings:
  cases: towns
  scorer: judge
