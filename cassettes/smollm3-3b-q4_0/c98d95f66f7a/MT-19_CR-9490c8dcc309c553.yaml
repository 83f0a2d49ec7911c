interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Emeka
      has forty pounds in four banknotes. The bank swaps each note for two notes of
      half its value, and charges nothing. How much money does he have now?\nChoices:
      0 = Twenty pounds.; 1 = Five pounds.; 2 = Eighty pounds.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nEmeka
        starts with four notes totaling 40 pounds. Each note is swapped for two notes
        of half its value. This means each note''s value is halved, but the number
        of notes doubles. So, the total value remains the same because the increase
        in the number of notes is exactly offset by the halving of each note''s value.
        Therefore, Emeka still has 40 pounds. The answer is 0"}}],"created":1798218698,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":1038,"total_tokens":1123,"prompt_tokens_details":{"cached_tokens":964}},"id":"chatcmpl-H806gNjt91zWz2p9UZ4nn39nLRyEOJm3","timings":{"cache_n":964,"prompt_n":74,"prompt_ms":5371.198,"prompt_per_token_ms":72.58375675675676,"prompt_per_second":13.777187137767031,"predicted_n":85,"predicted_ms":15222.751,"predicted_per_token_ms":181.2232261904762,"predicted_per_second":5.518056493205466}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 9490c8dcc309c553815937dad6bfb9b863d25d5ab25150e3554b80c60444b91e
  repeat: 0
version: 1
