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
        problem does not mention an ocean beach. The answer is 3"}}],"created":1798218980,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":50,"prompt_tokens":1390,"total_tokens":1440,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-T957CgsEMGm2rJKEMoqX20cMZVXnasrx","timings":{"cache_n":1294,"prompt_n":96,"prompt_ms":7512.162,"prompt_per_token_ms":78.2516875,"prompt_per_second":12.77927712421537,"predicted_n":50,"predicted_ms":12944.276,"predicted_per_token_ms":264.16889795918365,"predicted_per_second":3.785456985002483}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 18f07ac0f29fd723e95e87437c87e79c4ca8c60517e023e242e94be42fa7d4fa
  repeat: 0
version: 1
