interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Wim
      hates effort, yet he chooses the heaviest pack for a fortnight''s hike, on which
      everyone keeps the same pack throughout. In week two his is the lightest of
      all. How?\nChoices: 0 = His pack holds the food that the group eats.; 1 = The
      others take turns carrying it for him.; 2 = His pack holds the group''s iron
      cooking pots.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the pack''s weight does not depend on the food it carries.
        Choice 1 fails, because the others are not carrying the pack for him. A pack
        that holds cooking pots would weigh more, not less. No choice fits, which
        rules out choice 3. The answer is 3"}}],"created":1798210189,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1366,"total_tokens":1431,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-MSGq53EtVa8Rd72fewK4mxHk8XgEjLEw","timings":{"cache_n":1267,"prompt_n":99,"prompt_ms":7031.941,"prompt_per_token_ms":71.02970707070706,"prompt_per_second":14.07861641615025,"predicted_n":65,"predicted_ms":11859.135,"predicted_per_token_ms":185.298984375,"predicted_per_second":5.396683653571698}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7bd3038d3a22ef10d6a035c012cad2fc0fba49ac0bf4d108c3e0e50b88b156d1
  repeat: 0
version: 1
