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
        1 fails, because rowing a machine does not involve water. Choice 2 fails,
        because the boat is moored, so it would not move. The oar handle is pulled
        for five thousand metres, which is a long distance, so it must be a rowing
        machine. Choice 1 fits, which rules out choice 3. The answer is 1"}}],"created":1798275604,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":77,"prompt_tokens":1340,"total_tokens":1417,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-rNWdQt33wia5MItt7UlK9mk6Xeve9cA0","timings":{"cache_n":1243,"prompt_n":97,"prompt_ms":4893.016,"prompt_per_token_ms":50.44346391752577,"prompt_per_second":19.82417388375595,"predicted_n":77,"predicted_ms":15655.716,"predicted_per_token_ms":205.99626315789473,"predicted_per_second":4.85445699193828}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2d4d93a87e6af2b51e1d22351ac83040d5b4e16274a12ae86e88b34b250334ed
  repeat: 0
version: 1
