interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      weekday for twenty years, half the city has listened to Maud over breakfast.
      She wears no disguise and has not changed her looks, but none of those people
      knows her by sight. Why?\nChoices: 0 = She reads the breakfast news on television.;
      1 = She goes about in a wig and dark glasses.; 2 = She presents the morning
      show on the radio.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. She presents the morning show on the radio. The reason is that
        she is heard over the radio, which is a medium that doesn''t require visual
        recognition, so people don''t know her by sight."}}],"created":1798208870,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":47,"prompt_tokens":180,"total_tokens":227,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-td3ynFx3ygAg9PsgpkQnImHqGcWFANe0","timings":{"cache_n":84,"prompt_n":96,"prompt_ms":4382.806,"prompt_per_token_ms":45.65422916666666,"prompt_per_second":21.90377580025217,"predicted_n":47,"predicted_ms":5610.882,"predicted_per_token_ms":121.97569565217391,"predicted_per_second":8.198354554595873}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 5280e6ec607561f44d10d9c2924778d4fdb222eb722c1f806c32cbf1a0527247
  repeat: 0
version: 1
