interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hanne
      hangs six identical wet towels at the same moment, with plenty of room between
      them. In this weather a single one dries in two hours. How long must she wait
      for the lot?\nChoices: 0 = Six hours.; 1 = Twelve hours.; 2 = Twenty minutes.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The problem states that each towel dries in two
        hours. However, the towels are hung with plenty of room between them, which
        means they are not drying simultaneously. Therefore, the drying time for each
        towel remains two hours, and the total time for all six towels to dry would
        be six times two hours, which is 12 hours. However, the given choices do not
        include 12 hours. The closest option is 12 hours, but since it''s not listed,
        the correct answer is 3, indicating that none of the provided choices are
        correct."}}],"created":1798276279,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":121,"prompt_tokens":511,"total_tokens":632,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-C6QE3LmBISfrvzBG4M9anK4Ega4b1TMS","timings":{"cache_n":433,"prompt_n":78,"prompt_ms":3267.228,"prompt_per_token_ms":41.88753846153846,"prompt_per_second":23.87344868494026,"predicted_n":121,"predicted_ms":121739.585,"predicted_per_token_ms":1014.4965416666668,"predicted_per_second":0.9857106051412938}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 68ace8eee73998b2579280de4098062186cf47cfac115c903f2970c38c81ca3f
  repeat: 0
version: 1
