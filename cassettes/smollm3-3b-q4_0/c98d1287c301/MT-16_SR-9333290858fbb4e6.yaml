interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: One
      weighing on accurate scales showed that Edda''s marrow was the lightest in its
      class at the village show, and also the heaviest. How is that possible?\nChoices:
      0 = Its weight was midway between the other entries.; 1 = The marrow dried out
      between two judgings.; 2 = Nobody else entered that class.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        marrow''s weight is the lightest and heaviest because it was measured twice,
        once when it was fresh and once when it was dried out. The answer is 0"}}],"created":1798211858,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":36,"prompt_tokens":1033,"total_tokens":1069,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-C0FQaNuRWzHoyuz9i5mQOogS9zqXCvpS","timings":{"cache_n":946,"prompt_n":87,"prompt_ms":5634.375,"prompt_per_token_ms":64.76293103448276,"prompt_per_second":15.440931780366057,"predicted_n":36,"predicted_ms":6096.682,"predicted_per_token_ms":174.19091428571429,"predicted_per_second":5.740827551773243}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9333290858fbb4e617c4174d2cd5395baab6535c787e95b7c4fd410180d43d58
  repeat: 0
version: 1
