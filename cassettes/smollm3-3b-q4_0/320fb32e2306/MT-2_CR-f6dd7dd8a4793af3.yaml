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
        0 fails, because the problem states she starts on dry land. Choice 1 fails,
        because the problem does not mention a valley. Choice 2 fails, because the
        problem does not mention the tide. The only way she can gain elevation and
        end at sea level is if she started at sea level and went uphill. However,
        the problem states she starts on dry land. The answer is 3."}}],"created":1798241578,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":84,"prompt_tokens":1383,"total_tokens":1467,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-jCSuAi0PHW74Vkn5GQofYmVypVtAIBpJ","timings":{"cache_n":1287,"prompt_n":96,"prompt_ms":105948.725,"prompt_per_token_ms":1103.6325520833334,"prompt_per_second":0.9060986812252814,"predicted_n":84,"predicted_ms":148598.382,"predicted_per_token_ms":1790.341951807229,"predicted_per_second":0.5585525150603591}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f6dd7dd8a4793af38102f3a46330d5ae8295a8aa8a6dde1ada1727b2429f9290
  repeat: 0
version: 1
