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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the back tyre carries more weight, but it is not the one
        that wears out first. The front tyre is the one that wears out first because
        it is the one that is in contact with the ground when steering, causing more
        friction. Choice 1 fails, because steering does not cause more wear than the
        contact with the ground. Choice 2 fails, because the two tyres do not wear
        out together. The answer is 0"}}],"created":1798220334,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":93,"prompt_tokens":1378,"total_tokens":1471,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-8PmexC3s9JhJXEIREoYtNK6mZaU8uiWS","timings":{"cache_n":1294,"prompt_n":84,"prompt_ms":7951.856,"prompt_per_token_ms":94.66495238095237,"prompt_per_second":10.563571573730712,"predicted_n":93,"predicted_ms":21997.638,"predicted_per_token_ms":239.1047608695652,"predicted_per_second":4.18226720523358}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: d5023b334d63c7626ba8ceb803f6dfdb2393c85a7d58020c1994e7002b0a426c
  repeat: 0
version: 1
