interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Renske
      has raced to hospital in an ambulance more than three hundred times this year.
      She has not been ill or injured once, and nobody thinks that she is wasting
      their time. Why?\nChoices: 0 = She has a heart condition that keeps coming back.;
      1 = She is unusually prone to accidents.; 2 = She is a paramedic who looks after
      the patients.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because she has not been ill or injured. Choice 1 fails, because
        she has not had any accidents. Choice 2 fits, because she is a paramedic who
        looks after the patients, not herself. This means she is not wasting anyone''s
        time. The answer is 2"}}],"created":1798219784,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":63,"prompt_tokens":1390,"total_tokens":1453,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-S3xKyttHxqlyQJrdUGYTZouaLZERejOV","timings":{"cache_n":1294,"prompt_n":96,"prompt_ms":7316.041,"prompt_per_token_ms":76.20876041666666,"prompt_per_second":13.121851012043262,"predicted_n":63,"predicted_ms":15928.279,"predicted_per_token_ms":256.9077258064516,"predicted_per_second":3.8924481420748593}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 0ee464cc5742bdd78151c9607d37551e0e6d308d598152e7d329d9aecc846e42
  repeat: 0
version: 1
