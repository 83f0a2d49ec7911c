interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Lotte''s
      bag is so heavy at the foot of the hill that she can hardly lift it. She calls
      at every house on the way up, and at the top it weighs almost nothing. Nothing
      was lost or stolen. Why?\nChoices: 0 = Gravity is much weaker at the top of
      the hill.; 1 = She is collecting old books from each house.; 2 = She leaves
      a newspaper at each door on her round.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Lotte''s bag is so heavy at the foot of the hill that she can
        hardly lift it. She calls at every house on the way up, and at the top it
        weighs almost nothing. Nothing was lost or stolen. Why? Because she is collecting
        old books from each house."}}],"created":1798209007,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":64,"prompt_tokens":191,"total_tokens":255,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-N1SNN2MbXjVGonPJEwHedzQKtotSvf8T","timings":{"cache_n":84,"prompt_n":107,"prompt_ms":5460.801,"prompt_per_token_ms":51.03552336448598,"prompt_per_second":19.594195064057452,"predicted_n":64,"predicted_ms":7329.842,"predicted_per_token_ms":116.3466984126984,"predicted_per_second":8.595001092792996}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a61229ba11dfd9ff8dffc9ed20f23e1971419e68cdfb2be387d2db9b6a6f1cbe
  repeat: 0
version: 1
