interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The fourth person had been hiding in the room all night."}}],"created":1798218492,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":1057,"total_tokens":1076,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-jt1lIARBsbQNXQDGamfjzl0GGtol7P0J","timings":{"cache_n":964,"prompt_n":93,"prompt_ms":5926.096,"prompt_per_token_ms":63.72146236559139,"prompt_per_second":15.693299602301414,"predicted_n":19,"predicted_ms":3045.921,"predicted_per_token_ms":169.21783333333332,"predicted_per_second":5.909542630948078}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 4bdcfb1319e270d1ab0e110aae41daf3f583d8ed57ee8375cceb173d20ffab43
  repeat: 0
version: 1
