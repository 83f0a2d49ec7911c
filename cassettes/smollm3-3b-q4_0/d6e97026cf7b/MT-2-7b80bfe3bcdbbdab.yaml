interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Ravi
      leaves his desk, climbs three full flights of stairs without going down a single
      step, and walks straight out onto the pavement. The building stands on flat
      ground. How?\nChoices: 0 = His office is three floors underground.; 1 = The
      building is set into the side of a steep hill.; 2 = He comes back down by the
      fire escape.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nThe
        answer is 1. The building is set into the side of a steep hill. Ravi could
        climb the three flights of stairs, which would lead him down the hill, and
        then walk out onto the pavement."}}],"created":1798208665,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":45,"prompt_tokens":177,"total_tokens":222,"prompt_tokens_details":{"cached_tokens":84}},"id":"chatcmpl-qApjQxKB3PsqXWYLCIgfnecdrvUzvF3g","timings":{"cache_n":84,"prompt_n":93,"prompt_ms":4966.147,"prompt_per_token_ms":53.39943010752688,"prompt_per_second":18.72679161531062,"predicted_n":45,"predicted_ms":8009.512,"predicted_per_token_ms":182.03436363636362,"predicted_per_second":5.493468266231451}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 7b80bfe3bcdbbdabe40dee3a268b637a1962a71fb44911e8a1bcad82d157a18a
  repeat: 0
version: 1
