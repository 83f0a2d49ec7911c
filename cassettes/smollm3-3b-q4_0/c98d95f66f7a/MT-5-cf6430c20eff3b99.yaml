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
        town clock and the cafe clock are both correct. Helmi left at noon, walked
        for twenty minutes, and arrived at twenty past eleven. This means she saved
        an hour by taking a shortcut. The answer is 2"}}],"created":1798217021,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":1065,"total_tokens":1111,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-rqLlci2bbiGjXfuyRdgVbB2gFsrJSl0p","timings":{"cache_n":964,"prompt_n":101,"prompt_ms":5962.701,"prompt_per_token_ms":59.03664356435644,"prompt_per_second":16.93863234128292,"predicted_n":46,"predicted_ms":7830.936,"predicted_per_token_ms":174.02079999999998,"predicted_per_second":5.746439506082032}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: cf6430c20eff3b9919753b80c4a0b94991dcbc86b0e99c71a9cad1d33a834c6c
  repeat: 0
version: 1
