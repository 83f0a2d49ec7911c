interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      morning Oona covers ten kilometres at a run. One poster stays in front of her
      throughout, she makes no turns, and her finish is also her start. How can that
      be?\nChoices: 0 = She runs on a treadmill.; 1 = She runs five kilometres out
      and five kilometres back.; 2 = She runs laps of the block where the poster hangs.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fits, because the poster stays in front of her throughout her run, indicating
        she is running in a fixed space. Choice 1 fails, because she runs ten kilometres
        each morning, not five. Choice 2 fails, because she does not run laps of the
        block where the poster hangs, as she covers ten kilometres each morning. The
        answer is 0"}}],"created":1798275596,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":1337,"total_tokens":1412,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-cEG1nzQMdu775gBiQSvUNDc6BDNFRZSk","timings":{"cache_n":1243,"prompt_n":94,"prompt_ms":4919.779,"prompt_per_token_ms":52.33807446808511,"prompt_per_second":19.106549298250997,"predicted_n":75,"predicted_ms":29892.605,"predicted_per_token_ms":403.9541216216216,"predicted_per_second":2.475528646633507}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a1a0d49693851883f6867bc49d9c3fe3a5dd4774724d6b53f44cb77c780d270e
  repeat: 0
version: 1
