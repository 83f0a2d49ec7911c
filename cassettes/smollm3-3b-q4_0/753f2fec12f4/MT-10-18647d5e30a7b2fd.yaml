interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ansel
      has slept in the same bedroom every night for thirty years. In that time he
      has lived in eleven towns, some of them hundreds of miles apart. How?\nChoices:
      0 = His home is a canal boat.; 1 = His town has changed its name ten times.;
      2 = He furnishes each new bedroom exactly like the last.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because a canal boat does not have a bedroom. Choice 1 fails, because
        a town changing its name ten times would not explain the same bedroom. Choice
        2 fails, because furnishing each new bedroom exactly like the last would not
        explain the same bedroom. The answer is 3"}}],"created":1798210398,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1357,"total_tokens":1420,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-uNG8rsgZcj1oBKvWB6DVeu4fBoIGvzAS","timings":{"cache_n":1267,"prompt_n":90,"prompt_ms":6830.168,"prompt_per_token_ms":75.89075555555556,"prompt_per_second":13.176835474617901,"predicted_n":63,"predicted_ms":13926.058,"predicted_per_token_ms":224.61383870967742,"predicted_per_second":4.452085435806744}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 18647d5e30a7b2fd62334ab795b03ed528cc51d79ff04eb3d3d19e83812967b5
  repeat: 0
version: 1
