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
        answer is 0\n\nExplanation: Gus has had to give his friends a new home address
        twice this year because he has been renting one flat after another. Since
        he hasn''t moved, the new addresses are for the different flats he has rented."}}],"created":1798276826,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":51,"prompt_tokens":523,"total_tokens":574,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-KVnGIFMTcKBuopwCPl2gsgYq6nM8JDgX","timings":{"cache_n":433,"prompt_n":90,"prompt_ms":4315.348,"prompt_per_token_ms":47.94831111111111,"prompt_per_second":20.8557919314966,"predicted_n":51,"predicted_ms":13595.781,"predicted_per_token_ms":271.91562,"predicted_per_second":3.6776114590254134}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: b406dd180967d9a2de50de59177b00adb0d05426fd0a0ae9696e317f8807c618
  repeat: 0
version: 1
