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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Tariq is rowing a rowing machine, which does not require water
        to operate. The machine''s resistance and movement allow him to row without
        moving away from his starting position."}}],"created":1798212171,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":44,"prompt_tokens":1043,"total_tokens":1087,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-zDwB3JURfmdQu3jXs2lObamsfs9A2Sq4","timings":{"cache_n":946,"prompt_n":97,"prompt_ms":6218.689,"prompt_per_token_ms":64.11019587628866,"prompt_per_second":15.59814295263841,"predicted_n":44,"predicted_ms":6868.237,"predicted_per_token_ms":159.72644186046512,"predicted_per_second":6.260704166149188}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: dc10ce0c56e5929066e40995176e6ac1c08b28cd111a03b21c12ed68d4175368
  repeat: 0
version: 1
