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
        uses Mina''s key, not a different number. A master key would not work if every
        key only opens one locker. The attendant uses Mina''s key on locker 908, which
        means that locker 908 must have the same number as locker 806. The answer
        is 3"}}],"created":1798219610,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":80,"prompt_tokens":1398,"total_tokens":1478,"prompt_tokens_details":{"cached_tokens":1294}},"id":"chatcmpl-zArO3pk0zO9d5IF5wwa0bM9dyT9NtXQY","timings":{"cache_n":1294,"prompt_n":104,"prompt_ms":7343.395,"prompt_per_token_ms":70.60956730769232,"prompt_per_second":14.162386743461301,"predicted_n":80,"predicted_ms":14745.868,"predicted_per_token_ms":186.65655696202532,"predicted_per_second":5.357433011064524}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 70bd55045d4f8e40d201b72daec8200c8ac14f7f42799c46607f21a223f299fb
  repeat: 0
version: 1
