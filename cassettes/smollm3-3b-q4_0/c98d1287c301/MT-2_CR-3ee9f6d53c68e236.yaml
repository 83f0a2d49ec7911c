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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nZofia
        gains four hundred metres by hiking uphill, so she must have started at a
        lower elevation. She stops for lunch at sea level, which means she must have
        descended from her starting point to reach sea level. The only way to gain
        elevation and then descend to sea level is if she started at a point below
        sea level. The answer is 0"}}],"created":1798211201,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":1042,"total_tokens":1115,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-QllogJUFKBwcPq77RwfmekDDSTMGsafU","timings":{"cache_n":946,"prompt_n":96,"prompt_ms":5679.974,"prompt_per_token_ms":59.16639583333333,"prompt_per_second":16.90148581666043,"predicted_n":73,"predicted_ms":13606.751,"predicted_per_token_ms":188.9826527777778,"predicted_per_second":5.291490966506259}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3ee9f6d53c68e2362d8fd6685d61ace6272e955ff3757560bc30b3a44de52102
  repeat: 0
version: 1
