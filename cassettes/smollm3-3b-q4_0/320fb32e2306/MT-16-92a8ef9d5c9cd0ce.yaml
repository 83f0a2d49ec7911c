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
        0 fails, because the scales were accurate and the marrow was weighed only
        once. Choice 1 fails, because the marrow was the heaviest entry, so someone
        else must have entered the class. Choice 2 fits, because the marrow''s weight
        was midway between the other entries, making it both the heaviest and the
        lightest. This is possible if the other entries were evenly spaced around
        the marrow''s weight. The answer is 2"}}],"created":1798274458,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":1374,"total_tokens":1465,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-6aJ4PvgoJ4PhOVLNzHbBeoynPDQ4Cm7b","timings":{"cache_n":1287,"prompt_n":87,"prompt_ms":5002.228,"prompt_per_token_ms":57.496873563218394,"prompt_per_second":17.39225001339403,"predicted_n":91,"predicted_ms":39046.714,"predicted_per_token_ms":433.8523777777778,"predicted_per_second":2.3049314725945953}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 92a8ef9d5c9cd0cebed637887e80936578261cbde33464aa6fa740b5c150754b
  repeat: 0
version: 1
