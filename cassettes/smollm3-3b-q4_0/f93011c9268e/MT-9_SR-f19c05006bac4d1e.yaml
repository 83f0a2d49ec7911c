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
        answer is 3\n\nExplanation: The question states that every key at the pool
        opens just one locker. If Mina''s key was meant for locker 908, then the key
        must be the one that corresponds to that locker. However, the question does
        not provide any information that would suggest the tag was printed incorrectly
        or that the attendant had a master key. Therefore, none of the provided options
        (0, 1, or 2) can be considered correct based on the given information."}}],"created":1798215907,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":101,"prompt_tokens":892,"total_tokens":993,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-ybqpjaehCJEZBPXcCEUAirsbG18T6wsk","timings":{"cache_n":788,"prompt_n":104,"prompt_ms":6753.138,"prompt_per_token_ms":64.93401923076922,"prompt_per_second":15.400248003224576,"predicted_n":101,"predicted_ms":19772.444,"predicted_per_token_ms":197.72444,"predicted_per_second":5.057543720948204}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f19c05006bac4d1e1f1ed6d5f55cf0eb7b39e8a837100315ef9980d85a75b735
  repeat: 0
version: 1
