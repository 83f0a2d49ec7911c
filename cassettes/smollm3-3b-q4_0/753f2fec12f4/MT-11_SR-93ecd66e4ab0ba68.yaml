interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ilse
      needs six minutes to turn one plank into three pieces. If every cut is alike
      and goes through one piece of wood, how much time does she need to turn another
      such plank into six?\nChoices: 0 = Nine minutes.; 1 = Twelve minutes.; 2 = Eighteen
      minutes.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the time does not grow with the number of planks. Choice
        1 fails, because the time does not grow with the number of pieces. Choice
        2 fails, because the time does not grow with the number of cuts. Each plank
        requires six minutes to turn into three pieces, which means each cut takes
        2 minutes. To turn another plank into six pieces, Ilse needs to make five
        cuts, which takes 5 * 2 = 10 minutes. No choice says that. The answer is 3"}}],"created":1798210488,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":111,"prompt_tokens":1346,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-JUrrajeWsAyvavrupjr6NDgd0TAquZx9","timings":{"cache_n":1267,"prompt_n":79,"prompt_ms":5267.765,"prompt_per_token_ms":66.68056962025317,"prompt_per_second":14.996872487667918,"predicted_n":111,"predicted_ms":17847.004,"predicted_per_token_ms":162.2454909090909,"predicted_per_second":6.163499487084779}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 93ecd66e4ab0ba682d11f2bc3bfd45853fa9c1c7aa83cc0fb76aa49f83d40e4b
  repeat: 0
version: 1
