interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Every
      key at the pool opens just one locker. Mina sees 806 on her tag and has no luck
      there. The attendant finds nothing wrong with the tag, and uses Mina''s key
      on locker 908. Why does it work?\nChoices: 0 = She had been holding the tag
      upside down.; 1 = The wrong number had been printed on the tag.; 2 = The attendant
      used a master key.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0. Mina had been holding the tag upside down."}}],"created":1798209080,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":188,"total_tokens":205,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-ULEBSiWdJzpa4pOdrJzQ2xoSgXdisiG3","timings":{"cache_n":84,"prompt_n":104,"prompt_ms":4832.271,"prompt_per_token_ms":46.46414423076923,"prompt_per_second":21.52197176027586,"predicted_n":17,"predicted_ms":1826.856,"predicted_per_token_ms":114.1785,"predicted_per_second":8.758216301668002}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: ccd0135b8c6b2d941fc7a438192e7917f8cd6400b0dab5597027827f4bbf1660
  repeat: 0
version: 1
