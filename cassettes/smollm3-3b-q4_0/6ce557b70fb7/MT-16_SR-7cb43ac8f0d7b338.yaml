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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the marrow cannot be both the lightest and heaviest. Choice
        1 fails, because drying out would make it lighter, not heavier. Choice 2 fails,
        because if nobody else entered the class, the marrow would have no competition.
        The answer is 3"}}],"created":1798220218,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":60,"prompt_tokens":1381,"total_tokens":1441,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-6lbI3JH6asNucA7sj9W5k9EWTjdVCem0","timings":{"cache_n":1294,"prompt_n":87,"prompt_ms":6299.502,"prompt_per_token_ms":72.40806896551724,"prompt_per_second":13.810615505797124,"predicted_n":60,"predicted_ms":10416.241,"predicted_per_token_ms":176.54645762711866,"predicted_per_second":5.66423146315451}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7cb43ac8f0d7b338476f891a8be8de2040616d5948228d25211e6090bde0dbe3
  repeat: 0
version: 1
