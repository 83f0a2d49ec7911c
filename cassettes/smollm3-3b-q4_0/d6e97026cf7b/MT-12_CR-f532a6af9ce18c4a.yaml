interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Osei
      has spent most of the last twenty-five years behind the locked gates of a prison.
      He has never been accused of anything, and nobody thinks it unjust. Why?\nChoices:
      0 = He earns his living there as one of the guards.; 1 = He is still waiting
      for his trial to begin.; 2 = He was convicted of another man''s crime.; 3 =
      None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. Osei is still waiting for his trial to begin. This is because
        he has never been accused of anything, and nobody thinks it unjust. The puzzle
        suggests that Osei''s situation is not unjust, which implies that he is not
        guilty and his trial has not yet started."}}],"created":1798209224,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":62,"prompt_tokens":178,"total_tokens":240,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-D40nwiC13EuMLG0kgxFftUJHNkhy04be","timings":{"cache_n":84,"prompt_n":94,"prompt_ms":5355.872,"prompt_per_token_ms":56.97736170212766,"prompt_per_second":17.550830191610252,"predicted_n":62,"predicted_ms":8411.114,"predicted_per_token_ms":137.88711475409835,"predicted_per_second":7.252309266049658}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f532a6af9ce18c4aabecf37516fe93c24bb6255fb9c19166aadfe56a40493cb6
  repeat: 0
version: 1
