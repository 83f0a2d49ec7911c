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
        answer is 0\n\nExplanation: Zofia gains four hundred metres by hiking uphill
        all morning, which means she started at a lower elevation. When she stops
        for lunch at exactly sea level, she must have descended from the higher elevation
        she reached earlier in the day. This descent brings her back to sea level,
        so she started on dry land (which is at sea level or lower) and ended up at
        sea level after gaining elevation."}}],"created":1798215331,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":90,"prompt_tokens":884,"total_tokens":974,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-B1Ec17Xml5ftmo91Yuc9bUJSz8bgZluE","timings":{"cache_n":788,"prompt_n":96,"prompt_ms":8249.832,"prompt_per_token_ms":85.93575,"prompt_per_second":11.63660059986676,"predicted_n":90,"predicted_ms":16223.902,"predicted_per_token_ms":182.29103370786518,"predicted_per_second":5.4857333334483895}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: c930d7b6d33ee2a74fcbbf442f940a37768adf882abb861f68959d6c64aa5609
  repeat: 0
version: 1
