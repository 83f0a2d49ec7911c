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
        reason is that she presents the morning show on the radio, and people listen
        to the radio while eating breakfast. The answer is 2"}}],"created":1798211296,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":29,"prompt_tokens":1042,"total_tokens":1071,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-3LrSUMBs4eR6uFS8Tor6UrwNvu1AK1Zc","timings":{"cache_n":946,"prompt_n":96,"prompt_ms":6673.084,"prompt_per_token_ms":69.51129166666666,"prompt_per_second":14.386151890190504,"predicted_n":29,"predicted_ms":5538.082,"predicted_per_token_ms":197.78864285714286,"predicted_per_second":5.05590202528601}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ecc2f9fa156cfa9bdd8040df7b57a9420d934ac97da6331e3032bc568417f5c3
  repeat: 0
version: 1
