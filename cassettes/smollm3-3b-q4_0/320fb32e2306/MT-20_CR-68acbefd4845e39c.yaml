interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Tariq
      pulls hard on the oar handle for five thousand metres each evening. He is never
      near any water, and his seat ends up in the same room that it started in. How?\nChoices:
      0 = He rows against a current that holds him still.; 1 = He uses a rowing machine.;
      2 = His boat is moored tightly to the jetty.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the oar handle is not attached to the boat. Choice 1 fails,
        because rowing a machine does not move the seat. Choice 2 fails, because the
        boat is not moored to a jetty. The oar handle is part of a rowing machine,
        which is stationary. No choice fits, so the answer is 3. The answer is 3"}}],"created":1798274671,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1384,"total_tokens":1467,"prompt_tokens_details":{"cached_tokens":1287}},"id":"chatcmpl-T8QCZYnyRWuwbRBE6bReZdji0iHuZg4o","timings":{"cache_n":1287,"prompt_n":97,"prompt_ms":5726.852,"prompt_per_token_ms":59.03971134020618,"prompt_per_second":16.93775218916082,"predicted_n":83,"predicted_ms":35980.525,"predicted_per_token_ms":438.78689024390246,"predicted_per_second":2.279010659238574}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 68acbefd4845e39cab652b5a59ef9e0da13f072c1e0a33b05d104228b095f2a3
  repeat: 0
version: 1
