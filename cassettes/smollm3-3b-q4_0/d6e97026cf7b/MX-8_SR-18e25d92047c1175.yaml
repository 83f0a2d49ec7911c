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
        answer is 2. He grew up in Portugal, speaking Portuguese."}}],"created":1798276708,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":177,"total_tokens":193,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-hOaPOos24qI0RKaVVK49duDyRK6Giy4B","timings":{"cache_n":84,"prompt_n":93,"prompt_ms":2381.966,"prompt_per_token_ms":25.6125376344086,"prompt_per_second":39.04337845292502,"predicted_n":16,"predicted_ms":10127.399,"predicted_per_token_ms":675.1599333333332,"predicted_per_second":1.481130544970135}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 18e25d92047c1175718fe7f273971c28806639a25118577d7172b3c3759bc54b
  repeat: 0
version: 1
