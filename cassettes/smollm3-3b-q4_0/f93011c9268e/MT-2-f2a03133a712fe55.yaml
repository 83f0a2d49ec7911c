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
        answer is 0\n\nExplanation: The question states that Ravi leaves his desk,
        climbs three full flights of stairs without going down a single step, and
        walks straight out onto the pavement. The building stands on flat ground.
        The only way this can happen is if the building is three floors underground,
        so Ravi can climb up from below ground level."}}],"created":1798215289,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":73,"prompt_tokens":881,"total_tokens":954,"prompt_tokens_details":{"cached_tokens":788}},"id":"chatcmpl-k5CZxxq9b70Ab2waZFt7AK76mbXZ1Ymu","timings":{"cache_n":788,"prompt_n":93,"prompt_ms":5709.759,"prompt_per_token_ms":61.39525806451613,"prompt_per_second":16.28790286945561,"predicted_n":73,"predicted_ms":11979.117,"predicted_per_token_ms":166.376625,"predicted_per_second":6.010459702497271}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f2a03133a712fe55b3599408cf82b11982ce9c18587a4e67ed94dbbae7ef2dea
  repeat: 0
version: 1
