interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the poster stays in front of her throughout her run. Choice
        1 fails, because the distance covered is ten kilometres, not five. Choice
        2 fails, because the block is too small to accommodate ten kilometres. No
        choice says that the run is on a treadmill. The answer is 0"}}],"created":1798220499,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":66,"prompt_tokens":1388,"total_tokens":1454,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-NBUZRo4XZy2N6UQWocY8B6apQ7iXMxHg","timings":{"cache_n":1294,"prompt_n":94,"prompt_ms":10968.134,"prompt_per_token_ms":116.68227659574468,"prompt_per_second":8.570281872923871,"predicted_n":66,"predicted_ms":10931.93,"predicted_per_token_ms":168.18353846153846,"predicted_per_second":5.945885127328843}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb26e2ba449742e54f8609ddb2afabb019fca8e4f323b6d11ee2eb207c29e835
  repeat: 0
version: 1
