interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      key at the pool opens just one locker. Mina sees 806 on her tag and has no luck
      there. The attendant finds nothing wrong with the tag, and uses Mina''s key
      on locker 908. Why does it work?\nChoices: 0 = She had been holding the tag
      upside down.; 1 = The wrong number had been printed on the tag.; 2 = The attendant
      used a master key.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        key for locker 908 was not the one printed on the tag for locker 806. The
        attendant used the correct key for locker 908, which was not the one printed
        on the tag for locker 806. The answer is 0"}}],"created":1798217239,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":1068,"total_tokens":1118,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-WYvsR3fvOVNCqtJkYmpQmHEzGDOYDEhW","timings":{"cache_n":964,"prompt_n":104,"prompt_ms":6481.962,"prompt_per_token_ms":62.326557692307695,"prompt_per_second":16.044524790487817,"predicted_n":50,"predicted_ms":8254.14,"predicted_per_token_ms":168.45183673469387,"predicted_per_second":5.936414938443012}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eed21b7fac76b430fe1b2ee6853b12cedf48d30be8f56241fc8c0b87107df84f
  repeat: 0
version: 1
