interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Gus
      has had to give his friends a new home address twice this year. He has not moved,
      and neither has his house. Why?\nChoices: 0 = He has been renting one flat after
      another.; 1 = The council has changed the name of his street twice.; 2 = He
      tows his home from one campsite to the next.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The council has changed the name of his street twice. \n\nExplanation:
        Gus has not moved, and neither has his house. The only way the address could
        change twice is if the street name was changed twice. This would mean the
        house is still on the same street, but the street itself has a new name."}}],"created":1798276736,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":70,"prompt_tokens":174,"total_tokens":244,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-ClGOyh8RGdpfOYbcKCnLZNbTkP0YmStj","timings":{"cache_n":84,"prompt_n":90,"prompt_ms":3437.469,"prompt_per_token_ms":38.1941,"prompt_per_second":26.1820542963442,"predicted_n":70,"predicted_ms":29719.434,"predicted_per_token_ms":430.7164347826087,"predicted_per_second":2.3217131254922285}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 08608383945dc249786fbf4b8b302a3ab247d3835b4a81ddd66a5e482e2bc725
  repeat: 0
version: 1
