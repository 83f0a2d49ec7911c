interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Helmi
      leaves her shop at noon by the town clock, walks over a bridge for twenty minutes,
      and reaches a cafe at twenty past eleven that same morning by the clock there.
      Both clocks are right. How?\nChoices: 0 = The clock at the cafe is running an
      hour slow.; 1 = The bridge crosses into another time zone.; 2 = She took a short
      cut and saved an hour.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        town clock and the cafe clock both show the correct time. Helmi left at noon
        and arrived at twenty past eleven. This means she saved one hour by taking
        a shortcut. The answer is 2"}}],"created":1798211311,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":1047,"total_tokens":1089,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-J42FRpVpTnmMxMktMnoX8YH9Onno989W","timings":{"cache_n":946,"prompt_n":101,"prompt_ms":6476.804,"prompt_per_token_ms":64.12677227722773,"prompt_per_second":15.594110922609362,"predicted_n":42,"predicted_ms":8293.411,"predicted_per_token_ms":202.27831707317074,"predicted_per_second":4.943683606178447}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 642de9457fdcc418d1dd1df7dfbd27ad5536ffff8dad4c26a5bcc28d200c2522
  repeat: 0
version: 1
