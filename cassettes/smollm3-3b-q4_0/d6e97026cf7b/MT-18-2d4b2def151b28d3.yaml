interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0, because the back tyre carries more weight as Kasper leans backwards,
        causing it to wear out faster."}}],"created":1798209536,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":168,"total_tokens":195,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-JKDXNl9EjYbfBV2tXglpVEVGOik2GLaq","timings":{"cache_n":84,"prompt_n":84,"prompt_ms":4291.166,"prompt_per_token_ms":51.08530952380953,"prompt_per_second":19.57509916885061,"predicted_n":27,"predicted_ms":5209.278,"predicted_per_token_ms":200.35684615384616,"predicted_per_second":4.991094735201307}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2d4b2def151b28d3381c5c2e277169a21089dcfe596a2bcfc7535f505faffdf5
  repeat: 0
version: 1
