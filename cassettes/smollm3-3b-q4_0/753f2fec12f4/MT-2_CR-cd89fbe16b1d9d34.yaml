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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she gains elevation, not descends. Choice 1 fits, because
        starting from a valley below sea level allows her to gain elevation and reach
        sea level. Choice 2 fails, because the tide would have risen by lunchtime.
        The answer is 0"}}],"created":1798209913,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":58,"prompt_tokens":1363,"total_tokens":1421,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-VBVZywf3MiXdjbf4MX0rD1UKAKPGVlhK","timings":{"cache_n":1267,"prompt_n":96,"prompt_ms":6898.595,"prompt_per_token_ms":71.86036458333334,"prompt_per_second":13.915877073520042,"predicted_n":58,"predicted_ms":10118.856,"predicted_per_token_ms":177.52378947368422,"predicted_per_second":5.633047846515456}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cd89fbe16b1d9d3450adc53dfc4a709e82321825b359a778bb8aa4197d16c8b2
  repeat: 0
version: 1
