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
        ambulance has gone to the hospital three hundred times this year, and Renske
        was in perfect health every time. This suggests that Renske is not the one
        being transported, but rather the one doing the transporting. The answer is
        0."}}],"created":1798211706,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":52,"prompt_tokens":1041,"total_tokens":1093,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-CjaOWJ8LjZ6nNIdMEEXfnrpzBbFBYkfx","timings":{"cache_n":946,"prompt_n":95,"prompt_ms":5926.828,"prompt_per_token_ms":62.38766315789474,"prompt_per_second":16.028810014395557,"predicted_n":52,"predicted_ms":8232.153,"predicted_per_token_ms":161.41476470588236,"predicted_per_second":6.195220132570422}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7b92d6be958f2ad74a76588c76b7a4b68104bba541af3a693668a0069f77a2bf
  repeat: 0
version: 1
