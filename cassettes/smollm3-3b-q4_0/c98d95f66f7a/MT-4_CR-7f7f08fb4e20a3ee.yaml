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
        reason none of the listeners recognize her by sight is because she presents
        the morning show on the radio. The answer is 2"}}],"created":1798217007,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":27,"prompt_tokens":1060,"total_tokens":1087,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-oKRBHsfBCLSNNhbsRbvQLNc3NAcPCYr5","timings":{"cache_n":964,"prompt_n":96,"prompt_ms":5871.738,"prompt_per_token_ms":61.1639375,"prompt_per_second":16.34950333274407,"predicted_n":27,"predicted_ms":4378.257,"predicted_per_token_ms":168.3945,"predicted_per_second":5.938436231587136}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7f7f08fb4e20a3eec2e1800ebc0243d55a881e12c5c4316401bb00b586a90f01
  repeat: 0
version: 1
