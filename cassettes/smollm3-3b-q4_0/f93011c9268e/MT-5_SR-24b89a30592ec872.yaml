interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: The
      town clock says twelve when Helmi sets off from her shop. After a twenty-minute
      walk across a bridge, the cafe''s clock says twenty past eleven on the same
      day. Neither clock is wrong. What explains it?\nChoices: 0 = The clock at the
      cafe is running an hour slow.; 1 = She took a short cut and saved an hour.;
      2 = The bridge crosses into another time zone.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2\n\nExplanation: The town clock says twelve when Helmi sets off
        from her shop. After a twenty-minute walk across a bridge, the cafe''s clock
        says twenty past eleven on the same day. This indicates that Helmi crossed
        a time zone, causing the clocks to differ by an hour."}}],"created":1798215527,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":891,"total_tokens":955,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-gQ2yhsgagUksmboywZ5gTGm2p2RSeMnu","timings":{"cache_n":788,"prompt_n":103,"prompt_ms":6909.218,"prompt_per_token_ms":67.07978640776699,"prompt_per_second":14.907620515085789,"predicted_n":64,"predicted_ms":12174.399,"predicted_per_token_ms":193.24442857142856,"predicted_per_second":5.174793433334985}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 24b89a30592ec87237bcc74a2794e4fdbd5135f08e25c758b43fc1ea5b6bcdc1
  repeat: 0
version: 1
