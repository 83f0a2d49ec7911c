interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: This
      year an ambulance has sped to the hospital with Renske on board over three hundred
      times. She was in perfect health on every trip, and no one has complained. How
      come?\nChoices: 0 = She is a paramedic who looks after the patients.; 1 = She
      has a heart condition that keeps coming back.; 2 = She is unusually prone to
      accidents.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 3\n\nExplanation: The question states that Renske was in perfect
        health on every trip, and no one has complained. None of the provided choices
        (0, 1, 2) logically explain why the ambulance would have sped to the hospital
        over three hundred times without any issues. The options given do not provide
        a valid reason for the repeated trips, suggesting that the correct answer
        is \"None of above.\""}}],"created":1798216237,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":883,"total_tokens":971,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-pPKAbWAkm8oca3lI0POqFRxVjlFPYj8u","timings":{"cache_n":788,"prompt_n":95,"prompt_ms":5998.832,"prompt_per_token_ms":63.1456,"prompt_per_second":15.836416155678306,"predicted_n":88,"predicted_ms":14355.501,"predicted_per_token_ms":165.00575862068965,"predicted_per_second":6.060394548403431}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 3f910aff9d7f6606ddac927f1ef71c7bf72cbea1eec8cf0306247066f53529d9
  repeat: 0
version: 1
