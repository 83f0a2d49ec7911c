interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: In
      a single judging at the village show, Edda''s marrow was both the heaviest entry
      in its class and the lightest. The scales were accurate. How?\nChoices: 0 =
      The marrow dried out between two judgings.; 1 = Nobody else entered that class.;
      2 = Its weight was midway between the other entries.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the marrow was weighed in a single judging. Choice 1 fails,
        because there were other entries in the class. Choice 2 fits, because the
        scales were accurate and the marrow''s weight was midway between the other
        entries. This means the marrow was both the heaviest and the lightest because
        it was exactly in the middle. The answer is 2"}}],"created":1798210798,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":78,"prompt_tokens":1354,"total_tokens":1432,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-hrBpU4kKRUUyWtPxm5xo8cnuzxQkiKwK","timings":{"cache_n":1267,"prompt_n":87,"prompt_ms":6735.561,"prompt_per_token_ms":77.42024137931034,"prompt_per_second":12.916518757680318,"predicted_n":78,"predicted_ms":17104.326,"predicted_per_token_ms":222.1341038961039,"predicted_per_second":4.501785103955572}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5e6cb29ad35e596698773281cb24bdb98c02222bcfb489cfb0227a8b5567a3c7
  repeat: 0
version: 1
