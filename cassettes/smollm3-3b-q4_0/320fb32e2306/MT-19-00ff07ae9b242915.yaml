interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Cut
      into four slices, a whole pie weighs 800 grams. Jonna cuts every slice in half
      and loses not a crumb. What does the whole pie weigh now?\nChoices: 0 = 100
      grams.; 1 = 1,600 grams.; 2 = 400 grams.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the pie is still whole. Choice 1 fails, because cutting the
        slices in half does not double the weight. Choice 2 fails, because the pie
        is still whole, not four separate pies. The pie is cut into four slices, but
        each slice is still part of the whole pie. Therefore, the whole pie still
        weighs 800 grams. The answer is 3"}}],"created":1798274596,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":1365,"total_tokens":1447,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-Cs1tgT25Z4nXk9s6tAkGI29ig70yFMpP","timings":{"cache_n":1287,"prompt_n":78,"prompt_ms":4112.196,"prompt_per_token_ms":52.720461538461535,"prompt_per_second":18.967967480149294,"predicted_n":82,"predicted_ms":38257.054,"predicted_per_token_ms":472.3093086419753,"predicted_per_second":2.1172565979596865}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 00ff07ae9b2429157352b69dc0903f08551adcfc35da8d8ac6682dc09a470766
  repeat: 0
version: 1
