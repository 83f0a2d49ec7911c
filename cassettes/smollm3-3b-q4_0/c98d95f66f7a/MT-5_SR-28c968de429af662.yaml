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
        town clock says twelve when Helmi sets off, and after twenty minutes, the
        cafe''s clock says twenty past eleven. This means that the cafe''s clock is
        behind the town clock by 31 minutes. The only way this can happen without
        the clocks being wrong is if Helmi crossed a time zone boundary. The answer
        is 2"}}],"created":1798217038,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":69,"prompt_tokens":1067,"total_tokens":1136,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-P7MCB27uiyoCFrtr1A3cNUR4HGjcpj9u","timings":{"cache_n":964,"prompt_n":103,"prompt_ms":6617.298,"prompt_per_token_ms":64.24561165048543,"prompt_per_second":15.565265460313258,"predicted_n":69,"predicted_ms":10705.768,"predicted_per_token_ms":157.43776470588236,"predicted_per_second":6.351716196353218}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 28c968de429af662ab1ecc444f124279d765b5afa0c666e715be6f85a6b956ef
  repeat: 0
version: 1
