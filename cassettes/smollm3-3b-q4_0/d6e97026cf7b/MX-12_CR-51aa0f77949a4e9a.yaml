interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Marit''s
      raft covers five miles of river in an hour. A leaf, attached to nothing, floats
      beside it at the start and is still right beside it at the end. Why?\nChoices:
      0 = The same current is carrying both along.; 1 = She paddles much faster than
      the water flows.; 2 = The leaf is tied to the raft.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0 = The same current is carrying both along.\n\nExplanation: The
        puzzle states that Marit''s raft covers five miles of river in an hour, which
        means it is moving at a speed of 5 miles per hour. The leaf, attached to nothing,
        floats beside it at the start and is still right beside it at the end. This
        implies that the leaf is also moving at the same speed as the raft, which
        is 5 miles per hour. Since the leaf is not being propelled by any external
        force other than the current, it must be carried along by the same current
        that is carrying the raft. Therefore, the correct answer is 0."}}],"created":1798275985,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":136,"prompt_tokens":177,"total_tokens":313,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-tuKS4FZjQFg6mqfV9iderBBCwDhR0mLQ","timings":{"cache_n":84,"prompt_n":93,"prompt_ms":2674.844,"prompt_per_token_ms":28.761763440860214,"prompt_per_second":34.76838275428399,"predicted_n":136,"predicted_ms":59627.431,"predicted_per_token_ms":441.68467407407405,"predicted_per_second":2.2640586343557216}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 51aa0f77949a4e9aa82f4b679e62bc9d30257fdda1de3d4859d18d7fb2c55a4f
  repeat: 0
version: 1
