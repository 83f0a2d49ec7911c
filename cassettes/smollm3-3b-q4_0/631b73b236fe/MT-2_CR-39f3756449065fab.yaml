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
        answer is 0\n\nExplanation: Zofia starts on dry land, hikes uphill all morning,
        and gains 400 meters. She stops for lunch at exactly sea level. This means
        she must have started from a point that is 400 meters below sea level. If
        she started from a valley below sea level, she would have gained elevation
        as she hiked uphill, eventually reaching sea level."}}],"created":1798213328,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":901,"total_tokens":982,"prompt_tokens_details":{"cached_tokens":805}},"id":"chatcmpl-FwmnaJoP2jmG5keDsZf1uTohcFt3s34J","timings":{"cache_n":805,"prompt_n":96,"prompt_ms":6321.625,"prompt_per_token_ms":65.85026041666667,"prompt_per_second":15.185968797579736,"predicted_n":81,"predicted_ms":14226.332,"predicted_per_token_ms":177.82915,"predicted_per_second":5.623375020349588}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 39f3756449065fab23d98384c875db87518ee0e73544bdd6551e4ce99abafc67
  repeat: 0
version: 1
