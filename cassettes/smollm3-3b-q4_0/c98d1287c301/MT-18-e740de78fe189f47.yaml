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
        unicycle''s back wheel carries more weight, so it will wear out faster. The
        answer is 0"}}],"created":1798211936,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":1030,"total_tokens":1053,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-rGAYQfTD8xCsqDXaSIaMEcunhSv6MQmv","timings":{"cache_n":946,"prompt_n":84,"prompt_ms":5257.37,"prompt_per_token_ms":62.587738095238095,"prompt_per_second":15.977570534316587,"predicted_n":23,"predicted_ms":3907.378,"predicted_per_token_ms":177.60809090909092,"predicted_per_second":5.63037412812377}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e740de78fe189f4750b6cbccbd65a00910b464e6a41609f449b3eda7e3632b28
  repeat: 0
version: 1
