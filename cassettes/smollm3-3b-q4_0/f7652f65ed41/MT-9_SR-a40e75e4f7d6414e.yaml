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
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the tag is not upside down. Choice 1 fails, because the attendant
        uses Mina''s key, not a different one. Choice 2 fails, because the problem
        states that every key opens only one locker. The attendant uses Mina''s key
        on locker 908, so the key must open locker 908. The answer is 3"}}],"created":1798275198,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":76,"prompt_tokens":1347,"total_tokens":1423,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-Hyt8xhpkzW0iwkJsDR8QbSn80jxLAhmy","timings":{"cache_n":1243,"prompt_n":104,"prompt_ms":5178.046,"prompt_per_token_ms":49.78890384615385,"prompt_per_second":20.084796465693817,"predicted_n":76,"predicted_ms":45746.003,"predicted_per_token_ms":609.9467066666666,"predicted_per_second":1.6394874979569254}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: a40e75e4f7d6414edf66c58439607a10ce36dcc2a3d32447792da41016f0a591
  repeat: 0
version: 1
