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
        behind the town clock by 1 hour and 10 minutes. The only way this can happen
        is if the bridge crosses into a time zone that is 1 hour and 10 minutes behind
        the town clock. The answer is 2"}}],"created":1798211334,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":81,"prompt_tokens":1049,"total_tokens":1130,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-2NFQB8Xq81rqLbQzJBSxfJIZiJzTRY2p","timings":{"cache_n":946,"prompt_n":103,"prompt_ms":7940.594,"prompt_per_token_ms":77.09314563106796,"prompt_per_second":12.971321792802907,"predicted_n":81,"predicted_ms":14999.046,"predicted_per_token_ms":187.488075,"predicted_per_second":5.333672554907825}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 27865c4ce8ff62fe5ce5586ed093ff908b1a5cc7aea330c5a3b0973fc982db02
  repeat: 0
version: 1
