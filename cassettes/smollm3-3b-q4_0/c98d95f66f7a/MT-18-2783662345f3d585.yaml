interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Kasper
      rides his unicycle to work every day, always leaning a little backwards. Which
      of its tyres will wear out before the other?\nChoices: 0 = The back one, because
      it carries more weight.; 1 = The front one, because it does the steering.; 2
      = The two will wear out together.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        unicycle leans backwards, so the back wheel carries more weight. The back
        tyre will wear out before the front one. The answer is 0"}}],"created":1798218620,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":31,"prompt_tokens":1048,"total_tokens":1079,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-2By5BBDDFfyUwAFb0YeRMNvwdMZNFyoA","timings":{"cache_n":964,"prompt_n":84,"prompt_ms":5738.841,"prompt_per_token_ms":68.31953571428572,"prompt_per_second":14.637101812020928,"predicted_n":31,"predicted_ms":5764.221,"predicted_per_token_ms":192.14069999999998,"predicted_per_second":5.2045193964631125}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2783662345f3d5855fd3c7610114b2b0b470d2293de93453f7dfd91adb8efebe
  repeat: 0
version: 1
