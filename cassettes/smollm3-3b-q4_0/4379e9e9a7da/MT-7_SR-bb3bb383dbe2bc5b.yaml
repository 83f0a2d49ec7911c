interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Give the one answer that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nWim
        hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on
        which everyone keeps the same pack throughout, because he secretly swaps packs
        with others each week, ensuring his is the lightest in week two."}}],"created":1798612813,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":49,"prompt_tokens":126,"total_tokens":175,"prompt_tokens_details":{"cached_tokens":74}},"id":"chatcmpl-vAI4455vL0RqxdgR7IdnbsDoNXef3ExJ","timings":{"cache_n":74,"prompt_n":52,"prompt_ms":3754.868,"prompt_per_token_ms":72.209,"prompt_per_second":13.848689221565179,"predicted_n":49,"predicted_ms":7813.14,"predicted_per_token_ms":162.77375,"predicted_per_second":6.143496724748308}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: bb3bb383dbe2bc5bd94866347e95b6214584cd72097e78e353cb81458db1d8c3
  latency: 11.583
  list_price: null
  repeat: 0
version: 1
