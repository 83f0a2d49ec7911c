interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: It
      is Tiago''s first day ever in Brazil, and he knows only a single language. Unaided,
      he talks fluently with the locals in theirs. What explains it?\nChoices: 0 =
      He learnt a second language on the flight.; 1 = An app on his phone translates
      for him.; 2 = He grew up in Portugal, speaking Portuguese.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 2"}}],"created":1798276802,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":526,"total_tokens":532,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-0DA6KAtrFrd1uA8Fljr0ahun9stwastB","timings":{"cache_n":433,"prompt_n":93,"prompt_ms":2984.06,"prompt_per_token_ms":32.086666666666666,"prompt_per_second":31.165593185123626,"predicted_n":6,"predicted_ms":1260.21,"predicted_per_token_ms":252.042,"predicted_per_second":3.9675927028035005}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2cec0b17cdaf1cf8c2f46400f5adf5dd1fd82ace28997138a0c120b8defebfdd
  repeat: 0
version: 1
