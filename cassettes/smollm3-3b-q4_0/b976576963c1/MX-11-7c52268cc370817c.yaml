interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Old
      Vilma has lived in three countries, one after another. She has never spent a
      night away from the stone farmhouse where she was born, and it has never moved.
      How?\nChoices: 0 = The national borders were redrawn around her farm.; 1 = Her
      family emigrated twice when she was young.; 2 = The farmhouse was taken apart
      and rebuilt abroad.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 0\n\nExplanation: The question states that Vilma has never spent
        a night away from the stone farmhouse where she was born, and it has never
        moved. This implies that the farmhouse has remained in the same location throughout
        her life, which is consistent with the national borders being redrawn around
        her farm. The other options do not fit the given conditions."}}],"created":1798276834,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":75,"prompt_tokens":528,"total_tokens":603,"prompt_tokens_details":{"cached_tokens":433}},"id":"chatcmpl-uBf4s0qSgmMFqRkwRQhOfXZCwDLpmIXi","timings":{"cache_n":433,"prompt_n":95,"prompt_ms":3495.037,"prompt_per_token_ms":36.789863157894736,"prompt_per_second":27.18140036857979,"predicted_n":75,"predicted_ms":28542.072,"predicted_per_token_ms":385.7036756756757,"predicted_per_second":2.59266391031457}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7c52268cc370817c83cee34c6121defd5fb57ca21505108a77645c6367d35df8
  repeat: 0
version: 1
