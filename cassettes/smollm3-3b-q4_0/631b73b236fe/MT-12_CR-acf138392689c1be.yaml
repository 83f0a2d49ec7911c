interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nChoices:
      0 = He earns his living there as one of the guards.; 1 = He is still waiting
      for his trial to begin.; 2 = He was convicted of another man''s crime.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1\n\nExplanation: Osei has spent most of the last twenty-five years
        behind the locked gates of a prison. He has never been accused of anything,
        and nobody thinks it unjust. This suggests that he is awaiting his trial to
        begin. The fact that he has not been accused of anything implies that he has
        not been charged with any crime, and the fact that nobody thinks it unjust
        implies that there is no evidence against him, or that the system is not functioning
        properly, but the most straightforward explanation is that he is still waiting
        for his trial to begin."}}],"created":1798214380,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":117,"prompt_tokens":899,"total_tokens":1016,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-h9Vtafrt1mGfIDUTRtxXwPV6AKqSdmBl","timings":{"cache_n":805,"prompt_n":94,"prompt_ms":5578.115,"prompt_per_token_ms":59.34164893617021,"prompt_per_second":16.85157082634546,"predicted_n":117,"predicted_ms":18769.891,"predicted_per_token_ms":161.8094051724138,"predicted_per_second":6.180110475867974}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: acf138392689c1be1a0030da848aae79e3374ba94c947f751413f9ddec685a68
  repeat: 0
version: 1
