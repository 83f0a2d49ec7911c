interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Each
      day Kasper commutes by unicycle, with his weight slightly to the rear. Of its
      tyres, which one will need replacing sooner than the other?\nChoices: 0 = The
      back one, because it carries more weight.; 1 = The two will wear out together.;
      2 = The front one, because it does the steering.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the front wheel does not carry more weight. Choice 1 fails,
        because the steering does not affect the wear of the tyres. A unicycle''s
        front wheel is not used for steering, but for balancing. The back wheel carries
        more weight, so it will wear out sooner. The answer is 0"}}],"created":1798210940,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":68,"prompt_tokens":1355,"total_tokens":1423,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-dgcj0qXVghSUbbeT7PjOXxOZVHIerit0","timings":{"cache_n":1267,"prompt_n":88,"prompt_ms":6174.958,"prompt_per_token_ms":70.16997727272727,"prompt_per_second":14.251109076369428,"predicted_n":68,"predicted_ms":13840.0,"predicted_per_token_ms":206.56716417910448,"predicted_per_second":4.841040462427746}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 962deff7a8019fa9956979b5219c4e95bba4839d6160f4e934a3018f65d172dc
  repeat: 0
version: 1
