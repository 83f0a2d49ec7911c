interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Brill''s
      team of eight went only backwards in the final, and the other side only forwards.
      The title went to Brill, with no rule broken by anybody. How is that so?\nChoices:
      0 = Their opponents were disqualified for cheating.; 1 = The contest was a tug
      of war.; 2 = They turned round and sprinted forwards at the very end.; 3 = None
      of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because there is no mention of cheating. Choice 1 fails, because
        the contest was not a tug of war. Choice 2 fits, because Brill''s team went
        backwards, but then turned around and sprinted forwards at the end, winning
        the contest without breaking any rules. The answer is 2"}}],"created":1798210129,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1360,"total_tokens":1426,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-dTmZxJNEZo6TvtPN1LNR0ueXMtIg1k1L","timings":{"cache_n":1267,"prompt_n":93,"prompt_ms":6083.712,"prompt_per_token_ms":65.41625806451613,"prompt_per_second":15.286719686927979,"predicted_n":66,"predicted_ms":12070.263,"predicted_per_token_ms":185.69635384615387,"predicted_per_second":5.3851353528916475}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cd09aad459959a5071d300fded2600d047366a967d4dc88b85efa051a72b283a
  repeat: 0
version: 1
