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
        0 fails, because the oar handle is not attached to the boat. Choice 1 fits,
        because rowing machines are stationary and do not move. Choice 2 fails, because
        the boat is not moored to the jetty, as the seat remains in the same room.
        The answer is 1"}}],"created":1798211079,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1364,"total_tokens":1429,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-DKzDZfw0CNwtDZshmZ55WrIjbam5ldpK","timings":{"cache_n":1267,"prompt_n":97,"prompt_ms":6156.402,"prompt_per_token_ms":63.4680618556701,"prompt_per_second":15.755956157508882,"predicted_n":65,"predicted_ms":12222.112,"predicted_per_token_ms":190.9705,"predicted_per_second":5.23641085926884}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 6eddd11f82bcf6e9d57d95db97b7f5a1d00407b5da1ed412acc3c2775542ccaf
  repeat: 0
version: 1
