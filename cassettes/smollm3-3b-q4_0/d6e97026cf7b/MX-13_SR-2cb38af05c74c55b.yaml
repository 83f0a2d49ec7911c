interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hanne
      hangs six identical wet towels at the same moment, with plenty of room between
      them. In this weather a single one dries in two hours. How long must she wait
      for the lot?\nChoices: 0 = Six hours.; 1 = Twelve hours.; 2 = Twenty minutes.;
      3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nLet''s
        analyze the situation step by step. Hanne hangs six identical wet towels,
        each taking two hours to dry individually. Since they are hung with plenty
        of room between them, the drying time for each towel is independent of the
        others. Therefore, the drying time for the entire lot of six towels will be
        the same as the drying time for a single towel, which is two hours.\n\nThe
        answer is 0 = Six hours."}}],"created":1798276026,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":162,"total_tokens":250,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-ZKLO8sWXhQtCLoJ2vTFhoGmGe1dqUQoB","timings":{"cache_n":84,"prompt_n":78,"prompt_ms":2392.19,"prompt_per_token_ms":30.669102564102566,"prompt_per_second":32.60610570230625,"predicted_n":88,"predicted_ms":56064.386,"predicted_per_token_ms":644.4182298850575,"predicted_per_second":1.5517872611679007}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 2cb38af05c74c55b78cb7ece84901682aa62dd60e864b7c4a096cc762719f5db
  repeat: 0
version: 1
