interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Starting
      on dry land, Zofia hikes uphill all morning and gains four hundred metres. She
      stops for lunch at exactly sea level. How?\nChoices: 0 = She walked down the
      far side of the hill before lunch.; 1 = She set out from a valley that lies
      below the sea''s level.; 2 = She started on an ocean beach while the tide was
      out.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2. She started on an ocean beach while the tide was out."}}],"created":1798208830,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":180,"total_tokens":199,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-S2ZyVlEyQW9Lqxg7dtULMTzPQyK969jq","timings":{"cache_n":84,"prompt_n":96,"prompt_ms":4249.555,"prompt_per_token_ms":44.26619791666667,"prompt_per_second":22.59060066289294,"predicted_n":19,"predicted_ms":1945.611,"predicted_per_token_ms":108.0895,"predicted_per_second":9.251592430347074}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 8357052985df20e895b60eb8f5c14646f7f07e6e5933cf1eff5a28534ca3982a
  repeat: 0
version: 1
