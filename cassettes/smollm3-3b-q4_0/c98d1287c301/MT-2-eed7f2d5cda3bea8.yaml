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
        answer is 0. Ravi leaves his desk, climbs three full flights of stairs without
        going down a single step, and walks straight out onto the pavement. The building
        stands on flat ground. This implies that the building is three floors underground,
        as he climbed three flights without descending."}}],"created":1798211165,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":59,"prompt_tokens":1039,"total_tokens":1098,"prompt_tokens_details":{"cached_tokens":946}},"id":"chatcmpl-yem3BNkuIsCUnpKFz2MfriAj07KNoYYS","timings":{"cache_n":946,"prompt_n":93,"prompt_ms":6372.08,"prompt_per_token_ms":68.51698924731183,"prompt_per_second":14.594920339983176,"predicted_n":59,"predicted_ms":9526.217,"predicted_per_token_ms":164.24512068965518,"predicted_per_second":6.0884609284042135}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: eed7f2d5cda3bea83845a3c46421d30d0d5a73bfa5ee0de83b9f08a1a5cc69ae
  repeat: 0
version: 1
