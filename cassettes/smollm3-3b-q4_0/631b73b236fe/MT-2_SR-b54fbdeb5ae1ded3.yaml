interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: From
      his desk Ravi goes up three whole storeys, never down, and steps directly into
      the street. The land all around is level. How can that be?\nChoices: 0 = He
      comes back down by the fire escape.; 1 = His office is three floors underground.;
      2 = The building is set into the side of a steep hill.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Ravi goes up three whole storeys, never down,
        and steps directly into the street. This can happen if his office is three
        floors underground. He goes up three floors from the ground level, which is
        three floors above the basement, and steps into the street."}}],"created":1798213307,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":896,"total_tokens":959,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-KNi1v8ill1acgvZNsK0L1i1CZ9Pq57DM","timings":{"cache_n":805,"prompt_n":91,"prompt_ms":5730.208,"prompt_per_token_ms":62.969318681318676,"prompt_per_second":15.880749878538442,"predicted_n":63,"predicted_ms":10039.4,"predicted_per_token_ms":161.92580645161289,"predicted_per_second":6.175667868597725}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b54fbdeb5ae1ded3f04747278e15a0969393004aa90457f8874f26bd74d596a5
  repeat: 0
version: 1
