interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Before
      a two-week trek, each walker picks one pack to carry the whole way. Lazy Wim
      asks for the heaviest, and nobody ever helps him. By the second week he has
      the easiest load. Why?\nChoices: 0 = The others take turns carrying it for him.;
      1 = His pack holds the group''s iron cooking pots.; 2 = His pack holds the food
      that the group eats.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The group''s iron cooking pots are heavy, so Lazy Wim picks the
        heaviest pack, which happens to be the one with the cooking pots. Since the
        pots are heavy, the load becomes easier as the trek progresses, as the pots
        are lighter when empty. The answer is 1"}}],"created":1798217119,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":65,"prompt_tokens":1066,"total_tokens":1131,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-Yi8sfK6Q1SKOSEj6cZKx7LOaEdRYscio","timings":{"cache_n":964,"prompt_n":102,"prompt_ms":6502.377,"prompt_per_token_ms":63.748794117647066,"prompt_per_second":15.686571233873398,"predicted_n":65,"predicted_ms":12212.283,"predicted_per_token_ms":190.816921875,"predicted_per_second":5.240625360548884}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9aaae6ab366aaa4891df74e4c64be1555d7a05920fb88b132f0d1c2f82a552d6
  repeat: 0
version: 1
